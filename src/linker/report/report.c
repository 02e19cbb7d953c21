/* Which report goes where. A failed link gets them too: that is when they are needed most. */
#include "linker/report/report.h"

#include "linker/report/parts.h"

typedef void report_writer(const struct link *link, FILE *out);

static void write_to(const char *path, report_writer *write, const struct link *link,
                     struct diagnostics *diagnostics)
{
    struct output_file file;
    if (text_equal(path, "-")) {
        write(link, stdout);
    } else if (output_file_open(&file, path, false, diagnostics)) {
        write(link, file.stream);
        output_file_commit(&file, diagnostics);
    }
}

void write_reports(const struct link *link, struct diagnostics *diagnostics)
{
    const struct options *options = &link->options;
    if (options->print_script || options->verbose)
        print_script_in_effect(link, stdout);
    if (options->trace || options->verbose)
        print_opened_files(link, stdout);
    if (options->traced_symbols.count)
        print_traced_symbols(link, stderr);
    if (options->print_gc_sections)
        print_removed_sections(link, stderr);
    if (options->map)
        write_to(options->map, map_write, link, diagnostics);
    else if (options->cross_reference)
        cross_reference_write(link, stdout);
    if (options->json)
        write_to(options->json, record_write_json, link, diagnostics);
    if (options->html)
        write_to(options->html, page_write, link, diagnostics);
    if (options->print_memory_usage && link->stage >= STAGE_LAID_OUT)
        print_memory_usage(link, stdout);
}
