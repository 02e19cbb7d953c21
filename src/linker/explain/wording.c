#include "linker/explain/wording.h"

#include <strings.h>

#include "linker/model/veneer.h"
#include "script_parser/print.h"

const char *joined(const char *const *pieces)
{
    size_t length = 0;
    for (const char *const *piece = pieces; *piece; piece++)
        length += strlen(*piece);
    char *text = arena_allocate(length + 1);
    for (char *end = text; *pieces; pieces++)
        end = stpcpy(end, *pieces);
    return text;
}

const char *counted(uint64_t count, const char *noun)
{
    return text_format("%s %s%s", text_grouped(count), noun, count == 1 ? "" : "s");
}

const char *footprint_text(struct footprint footprint)
{
    if (footprint.flash && footprint.ram)
        return text_format("%s of flash and %s of RAM", counted(footprint.flash, "byte"),
                           text_grouped(footprint.ram));
    if (footprint.ram)
        return text_format("%s of RAM", counted(footprint.ram, "byte"));
    return footprint.flash ? text_format("%s of flash", counted(footprint.flash, "byte"))
                           : "no memory";
}

const char *strength_text(enum symbol_state state)
{
    return state == SYMBOL_WEAK ? "weak" : state == SYMBOL_COMMON ? "COMMON" : "strong";
}

bool file_is_folded(const struct printer *printer, const struct input_file *file)
{
    return !printer->link->options.explain_libraries && file_is_toolchains(file);
}

const char *name_text(const struct printer *printer, const char *name)
{
    return symbol_display_name(printer->link, name);
}

const char *file_text(const struct printer *printer, const struct input_file *file)
{
    return file->kind == FILE_LINKER ? "the linker" : file_label(printer->facts, file);
}

const char *section_text(const struct printer *printer, const struct section *section)
{
    struct definitions all = section_definitions(printer->facts, section);
    bool is_alone = all.count && all.items[all.count - 1].offset == all.items[0].offset;
    return is_alone ? name_text(printer, all.items[0].name) : section->name;
}

/* Cuts between characters. */
static const char *shortened(const char *text, size_t length, size_t most)
{
    if (length <= most)
        return text_copy(text, length);
    while (most && (text[most] & 0xc0) == 0x80)
        most--;
    return text_format("%.*s...", (int)most, text);
}

static const char *string_text(const struct section *section, uint32_t offset)
{
    enum { LONGEST = 24 };
    const char *start = (const char *)section->data + offset;
    size_t length = strnlen(start, section->original_size - offset);
    bool ends_line = length && length <= LONGEST && start[length - 1] == '\n';
    return text_format("\"%s%s\"", shortened(start, length - ends_line, LONGEST),
                       ends_line ? "\\n" : "");
}

/* The assembler refers to most static names as their section plus an addend. */
const char *target_text(const struct printer *printer, const struct section *section,
                        uint32_t relocation)
{
    const struct link *link = printer->link;
    struct relocation entry = section_relocation(link, section, relocation);
    struct referent referent = file_referent(link, section->file, entry.symbol);
    const char *name = file_symbol_name(section->file, entry.symbol);
    const struct section *home = referent.section;
    if (!home || (referent.type != STT_SECTION && !text_starts_with(name, ".L")))
        return *name ? name_text(printer, name) : "an absolute address";
    uint32_t offset = referent.value + relocation_addend(link, section, relocation);
    if (entry.type->branch || offset >= home->original_size)
        return home->name;
    const struct definition *owner = definition_covering(printer->facts, home, offset);
    if (owner && owner->offset == (owner->type == STT_FUNC ? offset & ~1U : offset))
        return name_text(printer, owner->name);
    if (owner && owner->size)
        return text_format("%s+%u", name_text(printer, owner->name), offset - owner->offset);
    if (home->flags & SHF_STRINGS && home->data && home->entry_size == 1 && home->data[offset])
        return string_text(home, offset);
    return offset ? text_format("%s+0x%x", home->name, offset) : home->name;
}

const char *veneer_text(const struct printer *printer, const struct veneer *veneer)
{
    return text_format("%s at 0x%08x, which %s", name_text(printer, veneer->name),
                       veneer_address(veneer), veneer->key.type->purpose);
}

bool shows_source_lines(struct printer *printer, const struct input_file *file)
{
    enum { MOST_FILES = 10 };
    struct name_table *files = &printer->files_with_lines;
    if (files->count < MOST_FILES && !file_is_folded(printer, file))
        *name_table_place_bytes(files, &file->id, sizeof file->id) = printer;
    return name_table_find_bytes(files, &file->id, sizeof file->id) != NULL;
}

const char *line_text(struct span span)
{
    if (!span.source)
        return "";
    const char *name = text_base_name(span.source->path);
    return text_starts_with(name, "--") ? name : text_format("%s:%u", name, span.line);
}

bool span_is_translated(struct span span)
{
    const char *extension = span.source ? strrchr(span.source->path, '.') : NULL;
    return extension && (!strcasecmp(extension, ".icf") || !strcasecmp(extension, ".lcf"));
}

enum { LONGEST_STATEMENT = 120 };

const char *quoted_line(struct span span)
{
    const char *line = span_line_text(span);
    line += strspn(line, " \t");
    char *text = text_format("%s", shortened(line, strlen(line), LONGEST_STATEMENT));
    for (char *tab = text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return text;
}

const char *written_text(const struct statement *statement)
{
    if (span_is_translated(statement->span))
        return quoted_line(statement->span);
    const char *text = statement_text(statement);
    return shortened(text, strlen(text), LONGEST_STATEMENT);
}

const char *output_text(const struct link *link, const struct output_section *output)
{
    if (link->stage < STAGE_LAID_OUT || !output_has(output, TRAIT_ALLOCATED))
        return output->name;
    const struct region *run = output_run_region(link, output);
    const struct region *load = output_is_copied(output) ? output_load_region(link, output) : NULL;
    return text_format("%s%s%s%s%s", output->name, run ? " > " : "", run ? run->name : "",
                       load ? " AT > " : "", load ? load->name : "");
}

const char *orphan_text(const struct output_section *output)
{
    switch (output->orphan_reason) {
    case ORPHAN_AFTER_NAME:
        return text_format("it goes after %s, the usual home of its kind", output->follows->name);
    case ORPHAN_AFTER_KIND:
        return text_format("it goes after %s, the section most like it", output->follows->name);
    case ORPHAN_FIRST: return "no section of the script is like it, so it follows none";
    default: return text_format("it goes at the end of %s", output->name);
    }
}
