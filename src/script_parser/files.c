/* Opening a script, and the scripts that it includes. */
#include <errno.h>

#include "script_parser/parser.h"
#include "support/file.h"

static struct parser open_source(struct reading *reading, const struct source *source,
                                 const struct parser *includer)
{
    struct parser parser = {.reading = reading, .includer = includer, .source = source, .line = 1};
    if (memchr(source->text, 0, source->length)) {
        struct diagnostic *error = parser_report(&parser, NOWHERE, "file format not recognized");
        error->place = source->path;
        diagnostic_cause(error, "it holds zero bytes, so it is not the text of a linker script");
        parser_give_up(&parser);
    }
    return parser;
}

bool parser_run(struct reading *reading, const struct source *source,
                void (*read)(struct parser *parser, void *result), void *result)
{
    if (setjmp(reading->on_mistake))
        return false;
    struct parser parser = open_source(reading, source, NULL);
    read(&parser, result);
    return true;
}

static const char *folder_of(const char *path)
{
    size_t length = text_base_name(path) - path;
    return length ? text_copy(path, length > 1 ? length - 1 : 1) : ".";
}

static const char *path_in(const char *folder, const char *name)
{
    return text_equal(folder, ".") ? name : text_format("%s/%s", folder, name);
}

const char *with_sysroot(const struct script_context *context, const char *path)
{
    size_t marker = path[0] == '=' ? 1 : text_starts_with(path, "$SYSROOT") ? 8 : 0;
    return marker ? text_format("%s%s", context->sysroot ? context->sysroot : "", path + marker)
                  : path;
}

static _Noreturn void not_found(const struct parser *parser, const char *name, const char *tried)
{
    struct diagnostic *error =
        parser_report(parser, parser->previous, "cannot open linker script file %s", name);
    error->name = "script-not-found";
    if (*name == '/') {
        diagnostic_cause(error, "there is no such file");
        parser_give_up(parser);
    }
    diagnostic_note(error, "tried", "%s", tried);
    const char *own_folder = folder_of(parser->source->path);
    if (file_exists(path_in(own_folder, name))) {
        diagnostic_cause(error, "it lies in %s, but INCLUDE does not look beside its own script",
                         own_folder);
        diagnostic_fix(error, "add -L %s to the command line, before -T", own_folder);
    } else {
        diagnostic_fix(error, "check the name, or add its folder with -L, before -T");
    }
    parser_give_up(parser);
}

static const char *find(const struct parser *parser, const char *name)
{
    const char *own_folder = folder_of(parser->source->path);
    bool looks_beside = *name != '/' && parser->reading->dialect->includes_from_own_folder;
    if (looks_beside && file_exists(path_in(own_folder, name)))
        return path_in(own_folder, name);
    if (file_exists(name))
        return name;
    string_vector folders = parser->reading->context->search_folders;
    FOR_EACH (folder, folders) {
        const char *path = path_in(folder, name);
        if (*name != '/' && file_exists(path))
            return path;
    }

    enum { FOLDERS_SHOWN = 20 };
    const char *tried = "the current folder";
    if (looks_beside && !text_equal(own_folder, "."))
        tried = text_format("%s, %s", own_folder, tried);
    for (uint32_t i = 0; i < folders.count && i <= FOLDERS_SHOWN; i++)
        tried = text_format("%s, %s", tried, i < FOLDERS_SHOWN ? folders.items[i] : "and more");
    not_found(parser, name, tried);
}

static void check_depth(const struct parser *parser, const char *path)
{
    int depth = 0;
    for (const struct parser *outer = parser; outer; outer = outer->includer) {
        if (text_equal(outer->source->path, path))
            parser_fail(parser, parser->previous, "%s includes itself", path);
        if (++depth > DEEPEST_INCLUDE)
            parser_fail(parser, parser->previous, "includes are nested more than %d deep",
                        DEEPEST_INCLUDE);
    }
}

struct parser parser_include(struct parser *parser, const char *name)
{
    struct reading *reading = parser->reading;
    const char *path = find(parser, name);
    check_depth(parser, path);
    const struct source *source = source_read(path);
    if (!source)
        parser_fail(parser, parser->previous, "cannot read %s: %s", path, strerror(errno));

    /* Thirty files that each include the next one twice would make a billion includes. */
    reading->included_bytes += source->length;
    if (++reading->include_count > MOST_INCLUDES || reading->included_bytes > MOST_INCLUDED_BYTES)
        parser_fail(parser, parser->previous,
                    "a script may include at most %s files and %d MiB in all",
                    text_grouped(MOST_INCLUDES), MOST_INCLUDED_BYTES >> 20);
    VECTOR_PUSH(&reading->context->sources, source);
    return open_source(reading, source, parser);
}
