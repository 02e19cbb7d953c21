/* Makes the global offset table, if any live code uses one. See model/got.h. */
#include "linker/model/got.h"

#include "linker/layout/parts.h"

enum { HEADER_SIZE = 12 };

/* As GNU ld does, this counts the table with the first file that has a relocation. That decides
 * where it goes if the script does not say. */
static struct section *add_table(struct link *link, struct input_file *file, const char *name,
                                 uint32_t type, uint32_t flags)
{
    struct section *table = link_add_section(link, file, name, type, SHF_ALLOC | flags, 4);
    table->root = ROOT_LINKER;
    match_section(link, table);
    return table;
}

/* GNU ld makes these for indirect functions, in case there are any. They stay empty, but lend
 * their flags to the section that takes them, and as orphans they steer later ones. */
static void add_placeholders(struct link *link, struct input_file *file)
{
    if (link->processor.target != &arm_target)
        return;
    add_table(link, file, ".iplt", SHT_NULL, SHF_EXECINSTR);
    add_table(link, file, ".rel.iplt", SHT_REL, 0);
    add_table(link, file, ".igot.plt", SHT_NULL, SHF_WRITE);
}

static void start_table(struct link *link, struct input_file *file)
{
    link->got = NEW(struct got);
    add_table(link, file, ".rel.got", SHT_REL, 0);
    link->got->slots = add_table(link, file, ".got", SHT_PROGBITS, SHF_WRITE);
    link->got->header = add_table(link, file, ".got.plt", SHT_NULL, SHF_WRITE);
    link->got->header->size = link->got->header->original_size = HEADER_SIZE;
    struct symbol *symbol = symbol_intern(link, "_GLOBAL_OFFSET_TABLE_");
    if (symbol_is_defined(symbol))
        return;
    symbol->state = SYMBOL_STRONG;
    symbol->file = link->linker_file;
    symbol->section = link->got->header;
    symbol->type = STT_OBJECT;
    symbol->visibility = STV_HIDDEN;
}

static void add_entry(struct link *link, const struct input_file *file,
                      struct relocation relocation)
{
    struct got_key key = got_key_of(link, file, relocation);
    if (!key.kind || name_table_find_bytes(&link->got->by_key, &key, sizeof key))
        return;
    struct got_entry *entry = NEW(struct got_entry);
    *entry = (struct got_entry){key, file_referent(link, file, relocation.symbol),
                                link->got->entries.count};
    *name_table_place_bytes(&link->got->by_key, &entry->key, sizeof key) = entry;
    VECTOR_PUSH(&link->got->entries, entry);
}

/* Local symbols come first, by file and index, then the module's own slot, then the globals. */
static int rank_of(const struct got_entry *entry)
{
    return !entry->key.owner ? 1 : entry->referent.global ? 2 : 0;
}

static int compare_entries(const void *left, const void *right)
{
    const struct got_entry *a = *(struct got_entry *const *)left,
                           *b = *(struct got_entry *const *)right;
    if (a->key.owner != b->key.owner)
        return rank_of(a) != rank_of(b) ? rank_of(a) - rank_of(b) : COMPARE(a->offset, b->offset);
    if (a->key.local_symbol != b->key.local_symbol)
        return COMPARE(a->key.local_symbol, b->key.local_symbol);
    return COMPARE(b->key.kind, a->key.kind);
}

static void assign_slots(struct got *got)
{
    /* So far an offset is the order of first use. Give all entries of one owner the first's. */
    struct name_table firsts = {0};
    FOR_EACH (entry, got->entries) {
        void **first = name_table_place_bytes(&firsts, &entry->key.owner, sizeof entry->key.owner);
        if (!*first)
            *first = entry;
        entry->offset = ((struct got_entry *)*first)->offset;
    }
    VECTOR_SORT(&got->entries, compare_entries);
    FOR_EACH (entry, got->entries) {
        entry->offset = got->slots->size;
        got->slots->size += entry->key.kind >= SLOT_TLS_INDEX ? 8 : 4;
    }
    got->slots->original_size = got->slots->size;
}

static struct input_file *first_with_relocations(const struct link *link)
{
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (section->fate == FATE_LIVE && section_is_allocated(section) &&
                section->relocation_count)
                return file;
        }
    }
    return NULL;
}

static bool uses_got(const struct link *link, struct hole hole)
{
    return formula_uses_got(section_relocation(link, hole.section, hole.relocation).type->formula);
}

void got_allocate(struct link *link)
{
    struct input_file *owner = first_with_relocations(link);
    if (!owner || link->options.relocatable)
        return;
    add_placeholders(link, owner);
    hole_vector uses = holes_find(link, SHF_ALLOC, uses_got);
    if (!uses.count)
        return;
    start_table(link, owner);
    FOR_EACH (use, uses)
        add_entry(link, use.section->file, section_relocation(link, use.section, use.relocation));
    assign_slots(link->got);
}
