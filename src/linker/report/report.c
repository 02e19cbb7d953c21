/* Which report goes where. A failed link gets them too: that is when they are needed most. */
#include "linker/report/report.h"

#include <sys/stat.h>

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

/* A % stands for the output's path, and a folder gets a map that is named after the output. */
static const char *map_path(const struct options *options)
{
    const char *path = options->map, *percent = strchr(path, '%');
    struct stat status;
    if (percent)
        return text_format("%.*s%s%s", (int)(percent - path), path, options->output,
                           percent[1] ? percent + 1 : ".map");
    if (!*path)
        return text_format("%s.map", options->output);
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return text_format("%s/%s.map", path, text_base_name(options->output));
    return path;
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
        write_to(map_path(options), map_write, link, diagnostics);
    else if (options->cross_reference)
        cross_reference_write(link, stdout);
    if (options->json)
        write_to(options->json, record_write_json, link, diagnostics);
    if (options->html)
        write_to(options->html, page_write, link, diagnostics);
    if (options->print_memory_usage && link->stage >= STAGE_LAID_OUT)
        print_memory_usage(link, stdout);
}
