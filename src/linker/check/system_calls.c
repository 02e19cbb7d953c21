/* The C library knows no board. To print, or to get memory, it calls a function that an operating
 * system would supply, and one printf needs ten of them. They are missing for one reason, so they
 * share one message.
 */
#include "linker/check/failures.h"

enum { MOST_FOR_A_JOB = 6 };

static const struct job {
    const char *purpose;
    const char *calls[MOST_FOR_A_JOB + 1]; /* NULL ends them */
} jobs[] = {
    {"get more heap for malloc, which printf uses too", {"_sbrk"}},
    {"move the bytes of a stream such as stdout", {"_write", "_read"}},
    {"manage files and streams", {"_open", "_close", "_lseek", "_fstat", "_isatty", "_fcntl"}},
    {"manage files by their names", {"_stat", "_link", "_unlink", "_mkdir"}},
    {"end the program, as exit, abort and assert do", {"_exit", "_kill", "_getpid"}},
    {"tell the time", {"_gettimeofday", "_times"}},
    {"reach the system", {"_fork", "_execve", "_wait", "_getentropy"}},
};

/* NULL if the name is no system call. */
static const struct job *job_of(const char *name)
{
    for (const struct job *job = jobs; name[0] == '_' && job < jobs + COUNT_OF(jobs); job++) {
        for (const char *const *call = job->calls; *call; call++) {
            if (text_equal(*call, name))
                return job;
        }
    }
    return NULL;
}

bool is_system_call(const char *name)
{
    return job_of(name) != NULL;
}

void explain_system_calls(struct diagnostic *message, string_vector names)
{
    message->name = "missing-sbrk";
    if (names.count == 1) {
        diagnostic_cause(message,
                         "the C library calls it to %s, and with no operating system the firmware "
                         "must supply it",
                         job_of(names.items[0])->purpose);
        diagnostic_fix(message, "write %s, or link with --specs=nosys.specs, which has a stub",
                       names.items[0]);
        return;
    }
    for (const struct job *job = jobs; job < jobs + COUNT_OF(jobs); job++) {
        string_vector calls = {0};
        FOR_EACH (name, names) {
            if (job_of(name) == job)
                VECTOR_PUSH(&calls, name);
        }
        if (calls.count)
            diagnostic_note(message, "needs", "%s, to %s", list_text(calls), job->purpose);
    }
    diagnostic_cause(message, "these are the C library's system calls, and with no operating "
                              "system the firmware must supply them");
    diagnostic_fix(message, "write them, or link with --specs=nosys.specs, which has stubs");
}
