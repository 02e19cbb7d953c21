/* glassld: reads the command line, and answers its question or runs the link in link.c. */
#include <errno.h>
#include <signal.h>
#include <sys/stat.h>

#include "linker/host/host.h"
#include "linker/link.h"
#include "support/pages.h"

/* Build systems decide how to drive a linker by looking for "GNU" here. */
static void print_version(const struct options *options)
{
    printf("glassld %s (compatible with GNU ld 2.40)\n", GLASSLD_VERSION);
    if (options->print_emulations)
        printf("  Supported emulations:\n   %s\n   %s\n", arm_target.emulation,
               m68k_target.emulation);
}

/* The folder in which gcc finds glassld under the name `ld`: where it is installed, or built. */
static void print_gcc_folder(struct diagnostics *diagnostics)
{
    const char *folder = host_find("../libexec/glassld", "gcc");
    if (folder)
        printf("%s/\n", folder);
    else
        report_error(diagnostics,
                     "cannot find the folder libexec/glassld that is installed with this program");
}

static void answer(const struct options *options, struct diagnostics *diagnostics)
{
    switch (options->query) {
    case QUERY_HELP: options_print_help(stdout); break;
    case QUERY_GCC_DIR: print_gcc_folder(diagnostics); break;
    case QUERY_OUTPUT_FORMAT: puts(arm_target.formats[options->endian == ENDIAN_BIG]); break;
    case QUERY_SYSROOT: puts(options->sysroot ? options->sysroot : ""); break;
    default: print_version(options);
    }
    if (fflush(stdout) != 0)
        report_error(diagnostics, "cannot write to standard output: %s", strerror(errno));
}

/* A link of modest size finds its few huge pages ready. One with very large inputs needs more than
 * a machine is likely to have at hand; see support/pages.h. */
static void choose_pages(const struct options *options)
{
    enum { LARGE_INPUTS = 128 << 20, FEW_INPUTS = 32 };
    off_t total = 0;
    struct stat status;
    FOR_EACH (argument, options->arguments) {
        if (options->arguments.count > FEW_INPUTS && argument.kind == ARGUMENT_FILE &&
            stat(argument.text, &status) == 0)
            total += status.st_size;
    }
    if (total < LARGE_INPUTS)
        pages_allow_huge();
    pages_allow_helper();
}

static void drop_warnings(struct diagnostics *diagnostics)
{
    uint32_t kept = 0;
    FOR_EACH (diagnostic, diagnostics->all) {
        if (diagnostic->severity == SEVERITY_ERROR)
            diagnostics->all.items[kept++] = diagnostic;
    }
    diagnostics->all.count = kept;
}

int main(int count, char **words)
{
    /* A limit on the size of files is then an error with a message, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    struct link *link = NEW(struct link);
    struct options *options = &link->options;
    options_parse(options, count, words, &link->diagnostics);

    bool greets = options->print_version || options->print_emulations || options->verbose;
    if (options->query || (greets && !link->diagnostics.error_count))
        answer(options, &link->diagnostics);
    if (options->query == QUERY_VERSION || options->query == QUERY_HELP)
        return ferror(stdout) != 0; /* a probe may come with options meant for another linker */
    bool has_work =
        options->arguments.count || options->print_script || options->verbose || !greets;
    if (!options->query && has_work && !link->diagnostics.error_count) {
        choose_pages(options);
        link_run(link);
    }

    if (options->no_warnings)
        drop_warnings(&link->diagnostics);
    diagnostics_print(&link->diagnostics, stderr, "glassld");
    return link_has_failed(link);
}
