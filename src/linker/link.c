/* The whole link, in order. Start reading here. */
#include "linker/link.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "linker/check/check.h"
#include "linker/explain/explain.h"
#include "linker/layout/layout.h"
#include "linker/output/output.h"
#include "linker/report/report.h"
#include "linker/resolve/resolve.h"

struct pass {
    const char *name;
    void (*run)(struct link *link);
    enum stage reaches;
};

static void resolve(struct link *link)
{
    resolve_symbols(link);
    protect_inputs(link);
}

/* An undefined symbol or a full region does not stop these passes, so that one run finds all such
 * failures, and the reports can show them. Only an input that cannot be read stops them. */
static const struct pass passes[] = {
    {"resolve", resolve, STAGE_RESOLVED}, /* load files left to right, search libraries */
    /* From here on no file joins the link. */
    {"match", match_sections, STAGE_RESOLVED},  /* find each input section's rule in the script */
    {"gc", mark_live_sections, STAGE_RESOLVED}, /* keep what the roots can reach */
    {"place", place_sections, STAGE_COLLECTED}, /* fill the output sections */
    {"merge", merge_sections, STAGE_COLLECTED}, /* keep one copy of each string */
    {"layout", lay_out, STAGE_LAID_OUT},        /* assign addresses until nothing moves */
    /* From here on no address changes. */
    {"relocate", apply_relocations, STAGE_RELOCATED}, /* patch the holes */
};

static uint64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

static void run_timed(struct link *link, const char *name, void (*run)(struct link *link))
{
    uint64_t start = link->options.stats ? now() : 0;
    run(link);
    if (link->options.stats)
        VECTOR_PUSH(&link->pass_times, (struct pass_time){name, now() - start});
}

static void check(struct link *link)
{
    const struct options *options = &link->options;
    explain_failures(link, &link->diagnostics);
    bool has_warnings = link->diagnostics.all.count > link->diagnostics.error_count;
    if (options->fatal_warnings && !options->no_warnings && has_warnings && !link_has_failed(link))
        report_error(&link->diagnostics, "warnings are errors under --fatal-warnings");
    if (!link_has_failed(link) && !options->relocatable && options->checks != CHECKS_OFF)
        check_boot(link, &link->diagnostics);
}

static void tell(struct link *link)
{
    print_explanations(link, stdout);
    write_reports(link, &link->diagnostics);
}

/* In `glassld --explain | head` the reader leaves early, and the program is wanted all the same. */
static void finish_printing(struct link *link)
{
    if (output_flush(stdout))
        return;
    int cause = errno;
    struct pollfd reader_left = {STDOUT_FILENO};
    if (poll(&reader_left, 1, 0) != 1 || !(reader_left.revents & (POLLERR | POLLHUP)))
        report_error(&link->diagnostics, "cannot write to standard output: %s", strerror(cause));
}

void link_run(struct link *link)
{
    const struct options *options = &link->options;
    signal(SIGPIPE, SIG_IGN);
    link->logs_events = options->explain & EXPLAIN_RESOLVE || options->why.count || options->json ||
                        options->html || options->trace || options->traced_symbols.count;
    verify_check_names(options, &link->diagnostics);
    for (size_t i = 0; i < COUNT_OF(passes) && !link->diagnostics.error_count; i++) {
        run_timed(link, passes[i].name, passes[i].run);
        if (!link->diagnostics.error_count)
            link->stage = passes[i].reaches;
    }
    if (!link_has_failed(link) && link->opened_paths.count) /* --print-script needs no inputs */
        run_timed(link, "write", write_products);
    run_timed(link, "check", check);
    run_timed(link, "reports", tell);
    if (options->stats)
        print_statistics(link, stderr);
    finish_printing(link);
    finish_products(link);
}
