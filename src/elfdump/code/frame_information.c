#include "elfdump/code/frame_information.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

enum { STACK_POINTER = 13 };

struct frame_information {
    Elf *elf;
    Dwarf *dwarf;
    uint64_t trusted_from;
    uint64_t row_start, row_end; /* the answer below holds for these addresses */
    bool has_depth;
    uint32_t depth;
};

/* libdw makes a table as long as the highest register number that it meets, which takes it seconds
 * if damage has made that a hundred million. True if the bytes may hold such a number. */
static bool has_huge_register(const uint8_t *start, const uint8_t *end)
{
    for (const uint8_t *at = start; at + 2 < end; at++) {
        bool takes_register = (*at >= DW_CFA_offset_extended && *at <= DW_CFA_register) ||
                              (*at >= DW_CFA_expression && *at <= DW_CFA_val_expression) ||
                              *at == DW_CFA_GNU_negative_offset_extended;
        if (takes_register && at[1] & at[2] & 0x80)
            return true;
    }
    return false;
}

/* Blanks what libdw must not read, and returns the address from which the rest can be trusted.
 * A linker leaves the entries of removed functions behind, with 0 for their address. Where flash
 * starts at 0 they lie over real code, and libdw would take either. */
static uint64_t screen_entries(const struct elf_file *file, Elf_Data *data)
{
    uint64_t trusted_from = 0;
    Dwarf_CFI_Entry entry;
    for (Dwarf_Off at = 0;
         dwarf_next_cfi(file->header.e_ident, data, false, at, &at, &entry) == 0;) {
        if (dwarf_cfi_cie_p(&entry)) {
            const uint8_t *start = entry.cie.initial_instructions,
                          *end = entry.cie.initial_instructions_end;
            if (has_huge_register(start, end))
                memset((uint8_t *)start, DW_CFA_nop, end - start);
        } else if (entry.fde.end - entry.fde.start >= 8) { /* an address, a length, and the rules */
            uint32_t length = load32(entry.fde.start + 4, file->order);
            if (has_huge_register(entry.fde.start + 8, entry.fde.end))
                store32((uint8_t *)entry.fde.start + 4, file->order, 0);
            else if (!load32(entry.fde.start, file->order) && length > trusted_from)
                trusted_from = length;
        }
    }
    return trusted_from;
}

struct frame_information *frame_information_open(const struct elf_file *file)
{
    const struct section *frames = NULL;
    FOR_EACH (section, file->sections) {
        frames = text_equal(section->name, ".debug_frame") ? section : frames;
    }
    if (!frames)
        return NULL;
    struct frame_information *information = NEW(struct frame_information);
    /* libdw unpacks in place, which the read-only mapping of the file does not allow. */
    information->elf =
        elf_memory(arena_copy(file->contents.data, file->contents.size), file->contents.size);
    information->dwarf = dwarf_begin_elf(information->elf, DWARF_C_READ, NULL);
    Elf_Data *data = elf_getdata(elf_getscn(information->elf, frames->index), NULL);
    if (!data || !data->d_buf || !dwarf_getcfi(information->dwarf)) {
        frame_information_close(information);
        return NULL;
    }
    information->trusted_from = screen_entries(file, data);
    return information;
}

void frame_information_close(struct frame_information *information)
{
    if (!information)
        return;
    dwarf_end(information->dwarf);
    elf_end(information->elf);
}

static void read_row(struct frame_information *information, uint64_t address)
{
    information->row_start = address;
    information->row_end = address + 1;
    information->has_depth = false;
    Dwarf_Frame *row;
    if (dwarf_cfi_addrframe(dwarf_getcfi(information->dwarf), address, &row) != 0)
        return;
    dwarf_frame_info(row, NULL, &information->row_end, NULL);
    Dwarf_Op *rule;
    size_t length;
    if (dwarf_frame_cfa(row, &rule, &length) == 0 && length == 1 && rule->atom == DW_OP_bregx &&
        rule->number == STACK_POINTER && rule->number2 <= INT32_MAX) {
        information->has_depth = true;
        information->depth = rule->number2;
    }
    free(row);
}

bool frame_information_depth(struct frame_information *information, uint64_t function_start,
                             uint64_t address, uint32_t *depth)
{
    if (!information || function_start < information->trusted_from)
        return false;
    if (address < information->row_start || address >= information->row_end)
        read_row(information, address);
    *depth = information->depth;
    return information->has_depth;
}
