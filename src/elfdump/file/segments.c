/* Which sections does each segment hold?
 *
 * The file does not say: a segment is only a range of the file and a range of memory. A section
 * with bytes is matched by its place in the file, since overlays share their addresses and Keil's
 * linker gives the segment of .data an address in flash. One without bytes has only its address.
 */
#include "elfdump/file/elf_file.h"

static uint64_t position_of(const struct section *section)
{
    const GElf_Shdr *header = &section->header;
    return header->sh_type == SHT_NOBITS ? header->sh_addr : header->sh_offset;
}

static int compare_positions(const void *left, const void *right)
{
    return COMPARE(position_of(*(struct section *const *)left),
                   position_of(*(struct section *const *)right));
}

static int compare_indexes(const void *left, const void *right)
{
    return COMPARE((*(struct section *const *)left)->index,
                   (*(struct section *const *)right)->index);
}

static void take_range(struct segment *segment, section_list sorted, uint64_t start, uint64_t size)
{
    for (uint32_t i = LOWER_BOUND(sorted, item, position_of(item) < start);
         i < sorted.count && position_of(sorted.items[i]) - start < size; i++) {
        struct section *section = sorted.items[i];
        if (segment->header.p_type == PT_TLS ? section->header.sh_flags & SHF_TLS
                                             : section_takes_memory(section))
            VECTOR_PUSH(&segment->sections, section);
    }
}

static void find_sections(struct elf_file *file)
{
    section_list stored = {0}, reserved = {0};
    FOR_EACH (section, file->sections) {
        if (section_takes_memory(section) || section->header.sh_flags & SHF_TLS)
            VECTOR_PUSH(section->header.sh_type == SHT_NOBITS ? &reserved : &stored, section);
    }
    VECTOR_SORT(&stored, compare_positions);
    VECTOR_SORT(&reserved, compare_positions);
    uint64_t pairs = 0, most = 16ULL * file->sections.count + 65536;
    /* Backwards, so that of two segments that load one section the first has the last word. */
    for (uint32_t i = file->segments.count; i--;) {
        struct segment *segment = &file->segments.items[i];
        const GElf_Phdr *header = &segment->header;
        take_range(segment, stored, header->p_offset, header->p_filesz);
        take_range(segment, reserved, header->p_vaddr, header->p_memsz);
        pairs += segment->sections.count;
        if (pairs > most) {
            file_fault(file, "its segments lie over each other far too often");
            return;
        }
        VECTOR_SORT(&segment->sections, compare_indexes);
        FOR_EACH (section, segment->sections) {
            if (header->p_type == PT_LOAD && section->contents.size)
                section->load_address =
                    header->p_paddr + (section->header.sh_offset - header->p_offset);
        }
    }
}

void segments_read(struct elf_file *file)
{
    size_t count = file->header.e_phnum, size = file->contents.size;
    if (count == PN_XNUM)
        elf_getphdrnum(file->elf, &count);
    for (size_t i = 0; i < count; i++) {
        GElf_Phdr header;
        if (!gelf_getphdr(file->elf, (int)i, &header)) {
            file_fault(file, "its program headers are damaged or cut off");
            break;
        }
        if (header.p_filesz && (header.p_offset > size || header.p_filesz > size - header.p_offset))
            file_fault(file, "segment %zu reaches past the end of the file", i);
        VECTOR_PUSH(&file->segments, (struct segment){header});
    }
    if (file->segments.count)
        find_sections(file);
}
