/* A slip on the command line must not cost a file: no output may be an input, or another output.
 *
 * One file can go by many paths, so files are told apart by their device and inode numbers.
 */
#include <sys/stat.h>

#include "linker/output/output.h"
#include "linker/output/parts.h"

struct destination {
    const char **path; /* in the options */
    const char *option;
    bool is_report; /* written even if the link fails */
    bool exists, is_spared;
    struct stat status;
};

typedef VECTOR(struct destination *) destination_vector;

static void add(destination_vector *all, const char **path, const char *option, bool is_report)
{
    if (!*path || (is_report && text_equal(*path, "-")) || output_is_written_in_place(*path))
        return;
    struct destination *destination = NEW(struct destination);
    *destination = (struct destination){path, option, is_report};
    destination->exists = stat(*path, &destination->status) == 0;
    VECTOR_PUSH(all, destination);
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
    if (!text_equal(path, "-") && stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return text_format("%s/%s.map", path, text_base_name(options->output));
    return path;
}

static destination_vector list_destinations(struct options *options)
{
    if (!options->output)
        options->output = "a.out";
    if (options->map)
        options->map = map_path(options);
    destination_vector all = {0};
    add(&all, &options->output, "-o", false);
    for (uint32_t i = 0; i < options->images.count; i++)
        add(&all, &options->images.items[i], "--image", false);
    add(&all, &options->out_implib, "--out-implib", false);
    add(&all, &options->dependency_file, "--dependency-file", false);
    add(&all, &options->map, "-Map", true);
    add(&all, &options->json, "--json", true);
    add(&all, &options->html, "--html", true);
    return all;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static void spare(struct link *link, destination_vector all, const char *input)
{
    struct stat status;
    if (!input || stat(input, &status) != 0)
        return;
    const struct options *options = &link->options;
    FOR_EACH (destination, all) {
        if (!destination->exists || destination->is_spared ||
            !is_same_file(&status, &destination->status))
            continue;
        destination->is_spared = true;
        /* An import library is meant to be brought up to date, but only by a link that works. */
        if (input != options->in_implib || destination->path != &options->out_implib)
            report_error(&link->diagnostics, "input file '%s' is the same as output file '%s'",
                         input, *destination->path);
    }
}

static void spare_inputs(struct link *link, destination_vector all)
{
    string_vector inputs = input_paths(link);
    FOR_EACH (path, inputs)
        spare(link, all, path);
    FOR_EACH (path, link->options.response_files)
        spare(link, all, path);
    FOR_EACH (library, link->libraries) {
        const struct archive *archive = &library->archive;
        struct archive_member member;
        for (uint64_t at = archive->first_offset;
             archive->is_thin && at < archive->contents.size &&
             archive_name_member(archive, at, &member, &(struct diagnostics){0});
             at = member.next_offset)
            spare(link, all, member.name);
    }
    spare(link, all, link->options.retained_symbols_file);
    spare(link, all, link->options.in_implib);
}

static bool stat_folder_of(const char *path, struct stat *status)
{
    return stat(text_format("%.*s.", (int)(text_base_name(path) - path), path), status) == 0;
}

/* The files may not exist yet, but their folders must. */
static bool is_same_place(const char *a, const char *b)
{
    struct stat first, second;
    return text_equal(text_base_name(a), text_base_name(b)) && stat_folder_of(a, &first) &&
           stat_folder_of(b, &second) && is_same_file(&first, &second);
}

static void refuse_shared_names(struct link *link, destination_vector all)
{
    FOR_EACH (later, all) {
        for (uint32_t i = 0; i < later_index && !later->is_spared; i++) {
            const struct destination *earlier = all.items[i];
            if (text_equal(earlier->option, later->option) ||
                !is_same_place(*earlier->path, *later->path))
                continue;
            report_error(&link->diagnostics, "%s and %s would both write %s", earlier->option,
                         later->option, *later->path);
            later->is_spared = true;
        }
    }
}

void protect_inputs(struct link *link)
{
    destination_vector all = list_destinations(&link->options);
    bool replaces_any = false;
    FOR_EACH (destination, all)
        replaces_any |= destination->exists;
    if (replaces_any)
        spare_inputs(link, all);
    refuse_shared_names(link, all);
    FOR_EACH (destination, all) {
        if (destination->is_report && destination->is_spared)
            *destination->path = NULL;
        else if (!destination->is_report && !destination->is_spared)
            VECTOR_PUSH(&link->replaceable_paths, *destination->path);
    }
}
