/* --diff: would two programs put the same bytes on the chip, and if not, what changed? */
#include "elfdump/file/memory.h"
#include "elfdump/file/symbol_map.h"
#include "elfdump/views/view.h"

enum { CHANGES_SHOWN = 20 };

/* A reader of the image, by rising address. */
struct cursor {
    struct elf_file *file;
    piece_vector pieces;
    uint32_t next;
    uint64_t size;
};

struct difference {
    uint64_t count; /* bytes that differ, or that only one image has */
    uint64_t address;
    const struct piece *pieces[2]; /* what holds the first of them in each image, or NULL */
};

static struct cursor cursor_open(struct elf_file *file)
{
    struct cursor cursor = {file, image_of(file)};
    FOR_EACH (piece, cursor.pieces)
        cursor.size += piece.size;
    if (!file->sections.count)
        file_fault(file, "it has no sections to compare");
    return cursor;
}

/* The piece at `address`, if any. Lowers `end` to where that answer would change. */
static const struct piece *cursor_at(struct cursor *cursor, uint64_t address, uint64_t *end)
{
    for (; cursor->next < cursor->pieces.count; cursor->next++) {
        const struct piece *piece = &cursor->pieces.items[cursor->next];
        uint64_t edge = address < piece->address ? piece->address : piece->address + piece->size;
        if (edge > address) {
            *end = edge < *end ? edge : *end;
            return address < piece->address ? NULL : piece;
        }
    }
    return NULL;
}

static uint8_t byte_of(const struct piece *piece, uint64_t address)
{
    return piece->section->contents.data[address - piece->address];
}

static struct difference compare_images(struct cursor *old, struct cursor *new)
{
    struct difference difference = {0};
    for (uint64_t address = 0, end; address < UINT64_MAX; address = end) {
        end = UINT64_MAX;
        const struct piece *a = cursor_at(old, address, &end), *b = cursor_at(new, address, &end);
        for (uint64_t at = address; (a || b) && at < end; at++) {
            if ((!a || !b || byte_of(a, at) != byte_of(b, at)) && !difference.count++)
                difference = (struct difference){1, at, {a, b}};
        }
    }
    return difference;
}

static void show_side(struct page *page, const char *key, const struct cursor *cursor,
                      const struct piece *piece, const struct difference *difference)
{
    page_open(page, key);
    page_fact(page, "file", TEXT(cursor->file->name));
    page_fact(page, "image_size", NUMBER(cursor->size));
    page_fact(page, "entry", NUMBER(cursor->file->header.e_entry));
    if (piece) {
        const struct section *section = piece->section;
        const char *place = map_place_text(
            cursor->file, section, section->header.sh_addr + difference->address - piece->address);
        uint8_t byte = byte_of(piece, difference->address);
        page_fact(page, "byte", NUMBER(byte));
        page_fact(page, "place", TEXT(place));
        page_fact(page, "section", TEXT(section->name));
        page_say(page, "  %s has 0x%02x there, in %s%s%s", cursor->file->name, byte,
                 place ? place : "", place ? " of " : "", section->name);
    } else if (difference->count) {
        page_say(page, "  %s has nothing there", cursor->file->name);
    }
    page_close(page);
}

/* A section or a symbol, as each program has it. */
struct item {
    const char *name;
    uint32_t order;
    struct side {
        bool is_present;
        uint64_t address, load_address, size;
        const uint8_t *bytes; /* NULL if the file has none */
    } sides[2];
    struct item *namesake; /* the next with the same key */
};

struct items {
    struct name_table by_key; /* the first of each key that the new program has not claimed yet */
    VECTOR(struct item *) all;
};

/* Items with one key are paired in the order in which they come. */
static void add_item(struct items *items, int side, const char *key, const char *name,
                     struct side facts)
{
    struct queue {
        struct item *first, *last;
    } **queue = (struct queue **)name_table_place(&items->by_key, key);
    if (!*queue)
        *queue = NEW(struct queue);
    struct item *item = side ? (*queue)->first : NULL;
    if (item) {
        (*queue)->first = item->namesake;
    } else {
        item = NEW(struct item);
        *item = (struct item){name, items->all.count};
        VECTOR_PUSH(&items->all, item);
    }
    if (!side) {
        *((*queue)->last ? &(*queue)->last->namesake : &(*queue)->first) = item;
        (*queue)->last = item;
    }
    item->sides[side] = facts;
}

static struct side side_of(const struct section *section, uint64_t address, uint64_t size)
{
    uint64_t offset = address - section->header.sh_addr, stored = section->contents.size;
    return (struct side){
        true, address, section->load_address + offset, size,
        offset < stored && size <= stored - offset ? section->contents.data + offset : NULL};
}

static void add_sections(struct items *items, int side, struct elf_file *file)
{
    FOR_EACH (section, file->sections) {
        if (section_takes_memory(section))
            add_item(items, side, section->name, section->name,
                     side_of(section, section->header.sh_addr, section->header.sh_size));
    }
}

/* Static names are told apart by the source file that stands before them in the table. */
static void add_symbols(struct items *items, int side, struct elf_file *file)
{
    const char *source = "";
    symbol_vector symbols = file_symbols(file);
    FOR_EACH (symbol, symbols) {
        if (symbol.type == STT_FILE)
            source = text_base_name(symbol.name);
        if (!symbol.section || !section_takes_memory(symbol.section) || !symbol.size ||
            symbol.type == STT_SECTION)
            continue;
        bool is_static = symbol.binding == STB_LOCAL && symbol.visibility == STV_DEFAULT;
        add_item(items, side, is_static ? text_format("%s %s", symbol.name, source) : symbol.name,
                 symbol.name, side_of(symbol.section, symbol_address(&symbol), symbol.size));
    }
}

static int64_t growth_of(const struct item *item)
{
    return (int64_t)(item->sides[1].size - item->sides[0].size);
}

/* NULL if it did not change. */
static const char *change_of(const struct item *item)
{
    const struct side *old = &item->sides[0], *new = &item->sides[1];
    if (!old->is_present || !new->is_present)
        return old->is_present ? "removed" : "added";
    if (old->size != new->size)
        return old->size < new->size ? "grew" : "shrank";
    if (old->address != new->address)
        return "moved";
    if (old->bytes && new->bytes && memcmp(old->bytes, new->bytes, old->size) != 0)
        return "other bytes";
    return NULL;
}

/* What changed size comes first, the most first: the rest often only follows from it. */
static int compare_items(const void *left, const void *right)
{
    const struct item *a = *(struct item *const *)left, *b = *(struct item *const *)right;
    uint64_t a_amount = growth_of(a) < 0 ? -(uint64_t)growth_of(a) : (uint64_t)growth_of(a);
    uint64_t b_amount = growth_of(b) < 0 ? -(uint64_t)growth_of(b) : (uint64_t)growth_of(b);
    if (a_amount != b_amount)
        return COMPARE(b_amount, a_amount);
    return a->sides[0].address != b->sides[0].address
               ? COMPARE(a->sides[0].address, b->sides[0].address)
               : COMPARE(a->order, b->order);
}

static void show_changes(struct page *page, const char *key, const char *title,
                         struct elf_file *files[2],
                         void (*add)(struct items *, int, struct elf_file *))
{
    static const struct column columns[] = {{"change", "change"},
                                            {"growth", "bytes"},
                                            {"old_size", "old size"},
                                            {"new_size", "new size"},
                                            {"old_address", "old address"},
                                            {"new_address", "new address"},
                                            {"name", "name"}};
    struct items items = {0};
    add(&items, 0, files[0]);
    add(&items, 1, files[1]);
    VECTOR_SORT(&items.all, compare_items);
    page_short_table(page, key, columns, CHANGES_SHOWN);
    FOR_EACH (item, items.all) {
        const struct side *old = &item->sides[0], *new = &item->sides[1];
        const char *change = change_of(item);
        if (!change && add == add_sections && old->load_address != new->load_address)
            change = "loads elsewhere";
        if (change && !page->table.row_count)
            page_heading(page, "%s that changed", title);
        if (change)
            page_row(page, WORD(change), growth_of(item) ? CHANGE(growth_of(item)) : NONE,
                     old->is_present ? BYTES(old->size) : NONE,
                     new->is_present ? BYTES(new->size) : NONE,
                     old->is_present ? ADDRESS(files[0], old->address) : NONE,
                     new->is_present ? ADDRESS(files[1], new->address) : NONE, SYMBOL(item->name));
    }
    page_end_table(page);
}

bool view_diff(struct page *page, struct elf_file *old, struct elf_file *new)
{
    struct elf_file *files[] = {old, new};
    struct cursor cursors[] = {cursor_open(old), cursor_open(new)};
    if (old->faults.count || new->faults.count)
        return false; /* half an image could look the same as another half */
    struct difference difference = compare_images(&cursors[0], &cursors[1]);
    page_open(page, "diff");
    page_fact(page, "same", FLAG(!difference.count, ""));
    page_fact(page, "differing_bytes", NUMBER(difference.count));
    page_fact(page, "first_difference", difference.count ? NUMBER(difference.address) : NONE);
    if (difference.count) {
        page_heading(page, "Different: %s flashes %s and %s flashes %s", old->name,
                     counted(cursors[0].size, "byte"), new->name, text_grouped(cursors[1].size));
        page_say(page, "They differ in %s, first at 0x%08llx:", counted(difference.count, "byte"),
                 (unsigned long long)difference.address);
    } else {
        page_heading(page, "The same: %s and %s flash the same %s", old->name, new->name,
                     counted(cursors[0].size, "byte"));
    }
    show_side(page, "old", &cursors[0], difference.pieces[0], &difference);
    show_side(page, "new", &cursors[1], difference.pieces[1], &difference);
    if (old->header.e_entry != new->header.e_entry)
        page_say(page, "The entry point, where a debugger starts, moved from 0x%08llx to 0x%08llx.",
                 (unsigned long long)old->header.e_entry, (unsigned long long)new->header.e_entry);
    show_changes(page, "sections", "Sections", files, add_sections);
    if (file_symbols(old).count && file_symbols(new).count)
        show_changes(page, "symbols", "Symbols", files, add_symbols);
    page_close(page);
    return !difference.count;
}
