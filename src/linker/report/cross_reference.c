/* --cref: each global name, the files that define it, and then the files that use it. */
#include "linker/report/parts.h"

enum { FILE_COLUMN = 50 };

/* In the order in which they are listed. GNU ld leaves out a definition that came too late. */
enum role { ROLE_WINS, ROLE_DEFINES, ROLE_COMMON, ROLE_USES, ROLE_UNLISTED };

struct mentioner {
    const struct input_file *file;
    enum role role;
    struct mentioner *earlier;
};

struct entry {
    const char *name;
    uint32_t id;
};

static enum role role_of(const struct input_file *file, uint32_t symbol)
{
    const struct section *section =
        file->section_by_index[elf_object_section_of(&file->elf, symbol)];
    uint32_t index = file->elf.symbols[symbol].st_shndx;
    const struct input_file *winner = file->globals[symbol - file->elf.first_global]->file;
    if (index != SHN_UNDEF && file == winner)
        return ROLE_WINS;
    if (index == SHN_UNDEF || (section && section->fate == FATE_DUPLICATE))
        return ROLE_USES;
    if (index == SHN_COMMON)
        return ROLE_COMMON;
    return winner && winner->id < file->id ? ROLE_UNLISTED : ROLE_DEFINES;
}

/* By the symbol's id, the last file to mention it. */
static struct mentioner **find_mentioners(const struct link *link)
{
    struct mentioner **last = NEW_ARRAY(struct mentioner *, link->symbols.count);
    FOR_EACH (file, link->files) {
        for (uint32_t i = file->elf.first_global; i < file->elf.symbol_count; i++) {
            uint32_t id = file->globals[i - file->elf.first_global]->id;
            struct mentioner mentioner = {file, role_of(file, i), last[id]};
            last[id] = arena_copy(&mentioner, sizeof mentioner);
        }
    }
    return last;
}

static int compare_entries(const void *left, const void *right)
{
    const struct entry *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : COMPARE(a->id, b->id);
}

static void put_entry(FILE *out, const char *name, const struct mentioner *last)
{
    int width = map_put_name(out, name);
    for (enum role role = ROLE_WINS; role < ROLE_UNLISTED; role++) {
        for (const struct mentioner *each = last; each; each = each->earlier) {
            if (each->role != role)
                continue;
            put_spaces(out, width < FILE_COLUMN ? FILE_COLUMN - width : 1);
            map_put_name(out, each->file->name);
            put_char(out, '\n');
            width = 0;
        }
    }
}

void cross_reference_write(const struct link *link, FILE *out)
{
    struct mentioner **last = find_mentioners(link);
    VECTOR(struct entry) entries = {0};
    FOR_EACH (symbol, link->symbols) {
        if (last[symbol->id])
            VECTOR_PUSH(&entries,
                        (struct entry){symbol_display_name(link, symbol->name), symbol->id});
    }
    VECTOR_SORT(&entries, compare_entries);
    put_text(out, "\nCross Reference Table\n\n");
    put_padded(out, "Symbol", FILE_COLUMN);
    put_text(out, entries.count ? "File\n" : "File\nNo symbols\n");
    FOR_EACH (entry, entries)
        put_entry(out, entry.name, last[entry.id]);
}
