/* --memory: each memory from its lowest address up, with a bar for each section. */
#include "elfdump/file/memory.h"
#include "elfdump/file/describe.h"
#include "elfdump/file/symbol_map.h"
#include "elfdump/file/vector_table.h"
#include "elfdump/views/view.h"

enum { LARGEST_SHOWN = 8 };

static const char *purpose_of(const struct piece *piece, const struct section *vectors)
{
    const struct section *section = piece->section;
    if (piece->is_copy)
        return text_format("%s, copied to 0x%08llx at start-up",
                           section_is_code(section) ? describe_section_purpose(section)
                                                    : "first values",
                           (unsigned long long)section->header.sh_addr);
    if (section == vectors)
        return section_is_code(section) ? "vector table, code" : "vector table";
    if (section->load_address != section->header.sh_addr)
        return text_format("%s, copied from 0x%08llx", describe_section_purpose(section),
                           (unsigned long long)section->load_address);
    return describe_section_purpose(section);
}

static void show_pieces(struct page *page, struct elf_file *file, const struct memory *memory,
                        const struct section *vectors, struct stack_room room)
{
    static const struct column columns[] = {{"address", "address"}, {"section", "section"},
                                            {"size", "bytes"},      {NULL, ""},
                                            {"is_copy", NULL},      {"holds", "holds"}};
    bool has_room = room.size && room.top > memory->end && room.top - memory->end < FAR_APART;
    page_table(page, "pieces", columns);
    uint64_t end = memory->start;
    FOR_EACH (piece, memory->pieces) {
        if (piece.address > end)
            page_row(page, ADDRESS(file, end), NONE, BYTES(piece.address - end), NONE,
                     FLAG(false, ""), WORD("(gap)"));
        page_row(page, ADDRESS(file, piece.address), TEXT(piece.section->name), BYTES(piece.size),
                 page_bar(piece.size, memory->used), FLAG(piece.is_copy, ""),
                 WORD(purpose_of(&piece, vectors)));
        end = piece.address + piece.size > end ? piece.address + piece.size : end;
    }
    if (has_room)
        page_row(page, ADDRESS(file, end), NONE, BYTES(room.top - end), NONE, FLAG(false, ""),
                 WORD(text_format("(free: the stack grows down from 0x%08x)", (uint32_t)room.top)));
    page_end_table(page);
}

static void show_largest(struct page *page, struct elf_file *file, const struct memory *memory,
                         symbol_list largest)
{
    static const struct column columns[] = {{"address", "address"},
                                            {"size", "bytes"},
                                            {NULL, ""},
                                            {"section", "section"},
                                            {"name", "largest symbols"}};
    int shown = 0;
    page_table(page, "largest", columns);
    FOR_EACH (symbol, largest) {
        if (symbol->value < memory->start || symbol->value >= memory->end)
            continue;
        if (!shown)
            page_gap(page);
        page_row(page, ADDRESS(file, symbol_address(symbol)), BYTES(symbol->size),
                 page_bar(symbol->size, memory->used), TEXT(symbol->section->name),
                 SYMBOL(symbol->name));
        if (++shown == LARGEST_SHOWN)
            break;
    }
    page_end_table(page);
}

void view_memory(const struct request *request)
{
    struct page *page = request->page;
    struct elf_file *file = request->file;
    memory_vector memories = memories_of(file);
    symbol_list largest = map_largest(file);
    struct vector_table vectors = {0};
    struct stack_room room = {0};
    vector_table_find(file, &vectors);
    stack_room_of(file, &room);
    if (!memories.count)
        page_heading(page, "No section takes any memory");
    page_open_list(page, "memory");
    FOR_EACH (memory, memories) {
        page_heading(page, "%s: %s used, from 0x%08llx to 0x%08llx", memory.kind,
                     counted(memory.used, "byte"), (unsigned long long)memory.start,
                     (unsigned long long)memory.end);
        page_open(page, NULL);
        page_fact(page, "kind", WORD(memory.kind));
        page_fact(page, "start", NUMBER(memory.start));
        page_fact(page, "end", NUMBER(memory.end));
        page_fact(page, "used", NUMBER(memory.used));
        show_pieces(page, file, &memory, vectors.section, room);
        show_largest(page, file, &memory, largest);
        page_close(page);
    }
    page_close(page);
}
