/* -Map: GNU ld's map file, column for column, because size tools and IDEs read it.
 *
 * This file has the lists at its top, and the rows that all its parts share. A large program has
 * a hundred thousand rows, so they are put together without printf.
 */
#include "linker/report/parts.h"
#include "script_parser/gnu/vocabulary.h"

enum { ADDRESS_COLUMN = 16, ADDRESS_END = 26, SIZE_END = 37, SYMBOL_COLUMN = 42 };

int map_put_name(FILE *out, const char *name)
{
    size_t length = strlen(name);
    if (!text_is_plain_ascii(name, length)) {
        name = text_printable(name);
        length = strlen(name);
    }
    fwrite_unlocked(name, 1, length, out);
    return (int)length;
}

/* A name that would touch the next column gets a line of its own. */
static void put_column(FILE *out, const char *name, int width)
{
    int used = map_put_name(out, name);
    if (used >= width - 1) {
        put_char(out, '\n');
        used = 0;
    }
    put_spaces(out, width - used);
}

/* Writes 0x and the digits so that they end before `end`. */
static void spell_number(char *end, uint32_t number, int digits)
{
    for (; digits > 0 || number; digits--, number >>= 4)
        *--end = "0123456789abcdef"[number & 15];
    end[-1] = 'x';
    end[-2] = '0';
}

void map_put_numbers(FILE *out, int column, const uint32_t *address, const uint32_t *size)
{
    char row[] = "                                          ";
    if (address)
        spell_number(row + ADDRESS_END, *address, 8);
    if (size)
        spell_number(row + SIZE_END, *size, 1);
    fwrite_unlocked(row + column, 1, (size ? SIZE_END : SYMBOL_COLUMN) - column, out);
}

void map_put_row(FILE *out, int indent, const char *name, uint32_t address, uint32_t size)
{
    put_spaces(out, indent);
    int column = indent + map_put_name(out, name);
    if (column >= ADDRESS_COLUMN - 1) {
        put_char(out, '\n');
        column = 0;
    }
    map_put_numbers(out, column, &address, &size);
}

void map_put_section(FILE *out, const struct section *section, uint32_t address)
{
    map_put_row(out, 1, section->name, address, section->size);
    put_char(out, ' ');
    map_put_name(out, section->file->name);
    put_char(out, '\n');
}

/* Prints the title the first time only: an empty list has none. */
static void put_title(FILE *out, const char **title)
{
    put_text(out, *title);
    *title = "";
}

static void write_members(const struct link *link, FILE *out)
{
    const char *title = "Archive member included to satisfy reference by file (symbol)\n\n";
    FOR_EACH (file, link->files) {
        if (!file->library)
            continue;
        put_title(out, &title);
        put_column(out, file->name, 30);
        if (file->taken_by) {
            map_put_name(out, file->taken_by->name);
            put_char(out, ' ');
        }
        put_char(out, '(');
        map_put_name(out, file->taken_for ? symbol_display_name(link, file->taken_for->name)
                                          : "--whole-archive");
        put_text(out, ")\n");
    }
}

static void write_commons(const struct link *link, FILE *out)
{
    const char *title = "\nAllocating common symbols\n"
                        "Common symbol       size              file\n\n";
    FOR_EACH (symbol, link->symbols) {
        if (symbol->state != SYMBOL_COMMON || !symbol->section)
            continue;
        put_title(out, &title);
        put_column(out, symbol_display_name(link, symbol->name), 20);
        fprintf(out, "0x%-16x%s\n", symbol->size, text_printable(symbol->file->name));
    }
}

/* Build attributes are not thrown away, but merged into a section that the linker makes. */
static bool is_discarded(const struct link *link, const struct section *section)
{
    return section->fate != FATE_LIVE && section->fate != FATE_EMPTIED &&
           section->file->kind != FILE_LINKER &&
           section->type != link->processor.target->attributes_type;
}

static void write_discarded(const struct link *link, FILE *out)
{
    const char *title = "\nDiscarded input sections\n\n";
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (!is_discarded(link, section))
                continue;
            put_title(out, &title);
            map_put_section(out, section, 0);
        }
    }
}

static void put_attributes(FILE *out, const char *before, unsigned attributes)
{
    static const struct keyword letters[] = {{"a", REGION_ALLOCATED},
                                             {"x", REGION_CODE},
                                             {"r", REGION_READ_ONLY},
                                             {"w", REGION_WRITABLE},
                                             {"l", REGION_LOADED}};
    put_text(out, attributes ? before : "");
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        put_text(out, attributes & letters[i].value ? letters[i].word : "");
}

static void write_regions(const struct link *link, FILE *out)
{
    put_text(out, "\nMemory Configuration\n\n"
                  "Name             Origin             Length             Attributes\n");
    FOR_EACH (region, link->regions) {
        fprintf(out, "%-16s 0x%08x         0x%08x", text_printable(region->name),
                (uint32_t)region->origin, (uint32_t)region->length);
        const struct region_description *line =
            region->statement ? &region->statement->region : NULL;
        if (line && (line->attributes || line->negated_attributes)) {
            put_spaces(out, 9);
            put_attributes(out, "", line->attributes);
            put_attributes(out, "!", line->negated_attributes);
        }
        put_char(out, '\n');
    }
    put_text(out, "*default*        0x00000000         0xffffffff\n");
}

void map_write(const struct link *link, FILE *out)
{
    write_members(link, out);
    write_commons(link, out);
    if (!link->options.map_without_discarded)
        write_discarded(link, out);
    write_regions(link, out);
    map_write_layout(link, out);
    if (link->options.cross_reference)
        cross_reference_write(link, out);
}
