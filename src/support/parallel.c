#include "support/parallel.h"

#include <sched.h>
#include <stdatomic.h>

struct job {
    parallel_work *work;
    void *context;
    uint32_t count;
    atomic_uint next_piece, next_thread;
};

static void *take_pieces(void *shared)
{
    struct job *job = shared;
    unsigned thread = job->next_thread++;
    for (uint32_t piece; (piece = job->next_piece++) < job->count;)
        job->work(job->context, piece, thread);
    return NULL;
}

static cpu_set_t usable_cores(void)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0)
        CPU_ZERO(&cores);
    return cores;
}

/* Linux may queue a new thread behind the one that made it, and let milliseconds pass before it
 * moves either to an idle core. So the thread starts anywhere but here, and is then let free. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    cpu_set_t cores = usable_cores(), others = cores;
    CPU_CLR(sched_getcpu(), &others);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
    bool is_running = CPU_COUNT(&others) && pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    if (is_running)
        pthread_setaffinity_np(*thread, sizeof cores, &cores);
    return is_running;
}

static unsigned core_count(void)
{
    cpu_set_t cores = usable_cores();
    return CPU_COUNT(&cores);
}

void parallel_for(uint32_t count, unsigned threads, parallel_work *work, void *context)
{
    struct job job = {work, context, count};
    pthread_t helpers[MOST_THREADS - 1];
    unsigned started = 0;
    /* If a thread cannot be had, the others simply take more pieces. */
    while (started + 1 < threads && started + 1 < count && started + 1 < MOST_THREADS &&
           started + 1 < core_count() && thread_start(&helpers[started], take_pieces, &job))
        started++;
    take_pieces(&job);
    while (started)
        pthread_join(helpers[--started], NULL);
}
