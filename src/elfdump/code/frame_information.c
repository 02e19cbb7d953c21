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

/* A linker leaves the entries of removed functions behind, with 0 for their address. Where flash
 * starts at 0 they lie over real code, and libdw would take either. */
static uint64_t end_of_removed_entries(const struct elf_file *file, Elf_Data *data)
{
    uint64_t end = 0;
    Dwarf_CFI_Entry entry;
    for (Dwarf_Off at = 0;
         dwarf_next_cfi(file->header.e_ident, data, false, at, &at, &entry) == 0;) {
        if (dwarf_cfi_cie_p(&entry) || entry.fde.end - entry.fde.start < 8 ||
            load32(entry.fde.start, file->order))
            continue;
        uint32_t length = load32(entry.fde.start + 4, file->order);
        end = length > end ? length : end;
    }
    return end;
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
    information->trusted_from = end_of_removed_entries(file, data);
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
