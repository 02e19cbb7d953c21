/* The files that a link makes, and the promise about them: all of them whole, or none at all.
 *
 * A stale program from an earlier link is removed when this one fails, or `make` would take it for
 * up to date and it would get flashed.
 */
#include <unistd.h>

#include "linker/output/output.h"
#include "linker/output/parts.h"

string_vector input_paths(const struct link *link)
{
    string_vector paths = {0};
    FOR_EACH (path, link->opened_paths)
        VECTOR_PUSH(&paths, path);
    FOR_EACH (source, link->scripts.sources)
        VECTOR_PUSH(&paths, source->path);
    for (uint32_t i = 0; link->stage == STAGE_STARTED && i < link->options.arguments.count; i++) {
        const struct argument *argument = &link->options.arguments.items[i];
        if (argument->kind == ARGUMENT_FILE || argument->kind == ARGUMENT_SCRIPT ||
            argument->kind == ARGUMENT_JUST_SYMBOLS)
            VECTOR_PUSH(&paths, argument->text);
    }
    return paths;
}

/* Make reads a space as the end of a name, and $ and # as its own. */
static void put_for_make(FILE *out, const char *path)
{
    for (; *path; path++) {
        if (strchr(" #$", *path))
            put_char(out, *path == '$' ? '$' : '\\');
        put_char(out, *path);
    }
}

/* Each input also gets an empty rule, so that Make carries on when one has been deleted. */
static void write_dependencies(struct link *link)
{
    FILE *out = link_open_product(link, link->options.dependency_file, false);
    if (!out)
        return;
    string_vector named = input_paths(link), inputs = {0};
    struct name_table seen = {0};
    FOR_EACH (path, named) {
        void **place = name_table_place(&seen, path);
        if (!*place && access(path, F_OK) == 0)
            VECTOR_PUSH(&inputs, path);
        *place = link;
    }
    put_for_make(out, link->options.output);
    put_char(out, ':');
    FOR_EACH (path, inputs) {
        put_text(out, " \\\n  ");
        put_for_make(out, path);
    }
    put_char(out, '\n');
    FOR_EACH (path, inputs) {
        put_char(out, '\n');
        put_for_make(out, path);
        put_text(out, ":\n");
    }
}

void write_products(struct link *link)
{
    const struct options *options = &link->options;
    const char *format = options->output_format;
    if (format && !text_starts_with(format, "elf32-")) {
        write_image(link, options->output, format);
    } else {
        FILE *stream = link_open_product(link, options->output, !options->relocatable);
        if (stream)
            write_program(link, stream);
    }
    FOR_EACH (path, options->images)
        write_image(link, path, NULL);
    if (options->out_implib)
        write_import_library(link);
    if (options->dependency_file)
        write_dependencies(link);
}

void finish_products(struct link *link)
{
    /* Every byte is written before any file gets its name. */
    FOR_EACH (file, link->unfinished_files)
        fflush(file->stream);
    FOR_EACH (file, link->unfinished_files) {
        if (link_has_failed(link))
            output_file_abandon(file);
        else
            output_file_commit(file, &link->diagnostics);
    }
    if (!link_has_failed(link))
        return;
    FOR_EACH (path, link->replaceable_paths)
        output_file_remove(path);
}
