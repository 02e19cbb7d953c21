#include "elfdump/file/memory.h"

#include "elfdump/file/symbol_map.h"
#include "elfdump/file/vector_table.h"

static int compare_pieces(const void *left, const void *right)
{
    const struct piece *a = left, *b = right;
    return a->address != b->address ? COMPARE(a->address, b->address)
                                    : COMPARE(a->section, b->section);
}

piece_vector image_of(const struct elf_file *file)
{
    piece_vector pieces = {0};
    FOR_EACH (section, file->sections) {
        if (section_takes_memory(section) && section->contents.size)
            VECTOR_PUSH(&pieces,
                        (struct piece){section->load_address, section->contents.size, section,
                                       section->load_address != section->header.sh_addr});
    }
    VECTOR_SORT(&pieces, compare_pieces);
    return pieces;
}

static const char *kind_of(const struct memory *memory)
{
    bool needs_flash = false, needs_ram = false;
    FOR_EACH (piece, memory->pieces) {
        const struct section *section = piece.section;
        bool is_filled_at_start = !section->contents.size || section->load_address != piece.address;
        needs_ram |= is_filled_at_start && section->header.sh_flags & (SHF_WRITE | SHF_EXECINSTR);
        needs_flash |= piece.is_copy ||
                       (!is_filled_at_start &&
                        (section_is_code(section) || !(section->header.sh_flags & SHF_WRITE)));
    }
    return !needs_flash ? "RAM" : needs_ram ? "Memory" : "Flash";
}

memory_vector memories_of(const struct elf_file *file)
{
    piece_vector pieces = image_of(file);
    FOR_EACH (section, file->sections) {
        if (section_takes_memory(section) &&
            (!section->contents.size || section->load_address != section->header.sh_addr))
            VECTOR_PUSH(&pieces,
                        (struct piece){section->header.sh_addr, section->header.sh_size, section});
    }
    VECTOR_SORT(&pieces, compare_pieces);

    memory_vector memories = {0};
    FOR_EACH (piece, pieces) {
        if (!memories.count || piece.address >= VECTOR_LAST(memories).end + FAR_APART)
            VECTOR_PUSH(&memories, (struct memory){.start = piece.address, .end = piece.address});
        struct memory *memory = &VECTOR_LAST(memories);
        uint64_t end = piece.address + piece.size;
        if (end > memory->end) { /* overlays are counted once */
            memory->used += end - (piece.address > memory->end ? piece.address : memory->end);
            memory->end = end;
        }
        VECTOR_PUSH(&memory->pieces, piece);
    }
    for (uint32_t i = 0; i < memories.count; i++)
        memories.items[i].kind = kind_of(&memories.items[i]);
    return memories;
}

/* The names that CMSIS, IAR, Keil and others give to the low end of the stack, or an array or
 * section for it that ends at the top. */
static bool find_reserved(struct elf_file *file, struct stack_room *room)
{
    static const char *const limits[] = {
        "__StackLimit", "CSTACK$$Base",  "ARM_LIB_STACK$$ZI$$Base", "STACK$$Base",
        "_sstack",      "__stack_limit", "__stack_start__"};
    symbol_vector symbols = file_symbols(file);
    FOR_EACH (symbol, symbols) {
        bool is_limit = symbol.value + symbol.size == room->top && strcasestr(symbol.name, "stack");
        for (size_t i = 0; i < COUNT_OF(limits); i++)
            is_limit |= text_equal(symbol.name, limits[i]);
        if (is_limit && symbol.value < room->top && room->top - symbol.value < FAR_APART) {
            *room = (struct stack_room){room->top, room->top - symbol.value, symbol.name, true};
            return true;
        }
    }
    const struct section *section = map_section_at(file, room->top - 1);
    if (section && strcasestr(section->name, "stack"))
        *room = (struct stack_room){room->top, room->top - section->header.sh_addr, section->name,
                                    true};
    return section; /* inside any other section, the size is not known */
}

bool stack_room_of(struct elf_file *file, struct stack_room *room)
{
    struct vector_table table;
    if (!vector_table_find(file, &table))
        return false;
    *room = (struct stack_room){vector_value(file, &table, 0)};
    if (find_reserved(file, room))
        return true;
    /* ST's scripts put ._user_heap_stack behind .bss only to check that there is room. */
    FOR_EACH (section, file->sections) {
        uint64_t end = section->header.sh_addr +
                       (strcasestr(section->name, "stack") ? 0 : section->header.sh_size);
        if (section_takes_memory(section) && end <= room->top &&
            room->top - end < (room->size ? room->size : FAR_APART)) {
            room->size = room->top - end;
            room->bound = section->name;
        }
    }
    return true;
}
