/* Finding an input by its name, and telling what it is.
 *
 * The name says nothing: the first bytes tell an object from a library, and whatever is neither
 * is read as a linker script.
 */
#include <errno.h>

#include "linker/resolve/resolver.h"
#include "support/file.h"

enum { MOST_NESTED_SCRIPTS = 32, MOST_SCRIPTS = 10000 };

/* gcc names each of its libraries several times. */
static bool read_once(struct resolver *resolver, const char *path, struct bytes *contents)
{
    void **known = name_table_place(&resolver->contents_by_path, path);
    if (*known)
        *contents = *(struct bytes *)*known;
    else if (file_read(path, contents))
        *known = arena_copy(contents, sizeof *contents);
    return *known != NULL;
}

/* A PC's own libm.a on the search path must not hide the toolchain's. */
static bool is_for_another_processor(struct resolver *resolver, const char *path)
{
    struct diagnostics unheard = {0};
    struct bytes contents;
    struct archive archive;
    struct archive_member first;
    struct elf_object elf;
    return read_once(resolver, path, &contents) && archive_recognise(contents) &&
           archive_open(&archive, path, contents, &unheard) &&
           archive_read_member(&archive, archive.first_offset, &first, &unheard) &&
           elf_recognise(first.contents) && !elf_object_read_header(&elf, first.contents) &&
           !target_for_machine(elf.machine);
}

/* Searches the folders from `*next` on, and leaves `*next` after the one that had the file. */
static const char *search_folders(const struct link *link, const char *name, uint32_t *next)
{
    const string_vector *folders = &link->scripts.search_folders;
    uint32_t count =
        link->options.only_given_folders ? link->options.search_folders.count : folders->count;
    while (*next < count) {
        const char *path = text_format("%s/%s", folders->items[(*next)++], name);
        if (file_exists(path))
            return path;
    }
    return NULL;
}

const char *find_on_search_path(const struct link *link, const char *name)
{
    if (file_exists(name))
        return name;
    return name[0] == '/' ? NULL : search_folders(link, name, &(uint32_t){0});
}

static bool has_output_sections(statement_vector statements)
{
    FOR_EACH (statement, statements) {
        if (statement->kind == STATEMENT_SECTION || statement->kind == STATEMENT_OVERLAY ||
            (statement->kind == STATEMENT_SECTIONS && has_output_sections(statement->block)))
            return true;
    }
    return false;
}

/* Such a script acts where it stands. But one that describes sections only adds to the main script,
 * and so acts after it. */
static void load_as_script(struct resolver *resolver, const char *path, struct bytes contents)
{
    struct link *link = resolver->link;
    if (resolver->depth >= MOST_NESTED_SCRIPTS || link->scripts.sources.count >= MOST_SCRIPTS) {
        report_error(&link->diagnostics,
                     "%s: scripts name each other too deeply or too often; is it its own input?",
                     path);
        return;
    }
    uint32_t earlier = link->diagnostics.all.count;
    const struct script *script = script_parse(source_from_bytes(path, contents), &link->scripts);
    if (!script) {
        diagnostic_note(link->diagnostics.all.items[earlier], "note",
                        "%s: file format not recognized, so it was read as a linker script", path);
        return;
    }
    resolver->depth++;
    script_declare(resolver, script->statements);
    if (has_output_sections(script->statements) && !script_inserts(script))
        VECTOR_PUSH(&resolver->late_scripts, script);
    else
        script_add(resolver, script);
    resolver->depth--;
}

static bool read_input(struct resolver *resolver, const char *path, struct bytes *contents)
{
    struct link *link = resolver->link;
    if (!read_once(resolver, path, contents)) {
        report_error(&link->diagnostics, "cannot find %s: %s", path, strerror(errno));
        return false;
    }
    VECTOR_PUSH(&link->opened_paths, path);
    LOG_EVENT(link, EVENT_OPEN, .text = path);
    return true;
}

static void open_path(struct resolver *resolver, const char *path, const char *typed_name)
{
    struct link *link = resolver->link;
    struct bytes contents;
    if (!read_input(resolver, path, &contents))
        return;
    if (resolver->mode.binary) {
        binary_load(link, path, contents);
    } else if (archive_recognise(contents)) {
        library_add(resolver, path, typed_name, contents);
    } else if (elf_recognise(contents)) {
        struct input_file *file = link_add_file(link, FILE_OBJECT, path);
        file->typed_name = typed_name;
        object_load(resolver, file, contents);
    } else {
        load_as_script(resolver, path, contents);
    }
}

/* An input rule that names a file without wildcards opens it there and then. If the command line
 * names it later, that is the same mention and not a second one. */
static const char opened_by_rule, opened_as_input;

static bool is_first_mention(struct resolver *resolver, const char *name)
{
    const void **mention = (const void **)name_table_place(&resolver->opened_names, name);
    bool was_opened_early = *mention == &opened_by_rule;
    *mention = &opened_as_input;
    return !was_opened_early;
}

void open_file(struct resolver *resolver, const char *name)
{
    if (is_first_mention(resolver, name))
        open_path(resolver, with_sysroot(&resolver->link->scripts, name), name);
}

void open_named_by_script(struct resolver *resolver, const char *name, struct span span)
{
    struct link *link = resolver->link;
    if (link->diagnostics.error_count || !is_first_mention(resolver, name))
        return;
    const char *script = span.source->path, *rooted = with_sysroot(&link->scripts, name);
    const char *beside =
        text_format("%.*s%s", (int)(text_base_name(script) - script), script, name);
    const char *path =
        name[0] != '/' && file_exists(beside) ? beside : find_on_search_path(link, rooted);
    if (path)
        open_path(resolver, path, name);
    else
        report_error_at(&link->diagnostics, span, "cannot find %s: No such file or directory",
                        name);
}

void open_named_by_rule(struct resolver *resolver, const char *name, struct span span)
{
    if (name_table_find(&resolver->opened_names, name))
        return;
    *(const void **)name_table_place(&resolver->opened_names, name) = &opened_by_rule;
    struct input_mode mode = resolver->mode;
    FOR_EACH (argument, resolver->link->options.arguments) {
        if (argument.kind == ARGUMENT_FILE && text_equal(argument.text, name))
            resolver->mode = argument.mode;
    }
    const char *path = find_on_search_path(resolver->link, name);
    if (path)
        open_path(resolver, path, name);
    else
        diagnostic_fix(report_error_at(&resolver->link->diagnostics, span,
                                       "cannot find %s: No such file or directory", name),
                       "a name without wildcards is opened as an input; to match it in any folder "
                       "or library, write *%s",
                       name);
    resolver->mode = mode;
}

void open_library(struct resolver *resolver, const char *name)
{
    struct link *link = resolver->link;
    const char *file_name = name[0] == ':' ? name + 1 : text_format("lib%s.a", name), *path;
    uint32_t next = 0;
    while ((path = search_folders(link, file_name, &next)) &&
           is_for_another_processor(resolver, path))
        report_warning(&link->diagnostics, "skipping incompatible %s when searching for -l%s", path,
                       name);
    if (path) {
        open_path(resolver, path, text_format("-l%s", name));
        return;
    }
    struct diagnostic *error =
        report_error(&link->diagnostics, "cannot find -l%s: No such file or directory", name);
    diagnostic_cause(error, "none of the %u folder(s) on the search path holds %s",
                     link->scripts.search_folders.count, file_name);
    if (text_starts_with(name, "lib") || text_ends_with(name, ".a"))
        diagnostic_fix(error, "-l adds `lib' and `.a' by itself: libhal.a is -lhal");
    else
        diagnostic_fix(error, "name the folder that holds it with -L");
}

void open_just_symbols(struct resolver *resolver, const char *path)
{
    struct bytes contents;
    if (!read_input(resolver, path, &contents))
        return;
    if (elf_recognise(contents) || archive_recognise(contents))
        object_load(resolver, link_add_file(resolver->link, FILE_JUST_SYMBOLS, path), contents);
    else
        load_as_script(resolver, path, contents);
}
