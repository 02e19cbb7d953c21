/* --compress-debug-sections: a debug section as an Elf32_Chdr and a zlib stream. */
#include <libelf.h>
#include <zlib.h>

#include "linker/output/parts.h"

void compress_part(struct link *link, struct elf_part *part)
{
    Elf32_Shdr *header = &part->header;
    uint8_t *plain = arena_allocate(header->sh_size);
    output_render(link, part->output, plain, NULL);
    part->table = plain;
    part->table_type = ELF_T_BYTE;

    uLongf size = compressBound(header->sh_size);
    uint8_t *packed = arena_allocate(sizeof(Elf32_Chdr) + size);
    if (compress2(packed + sizeof(Elf32_Chdr), &size, plain, header->sh_size, Z_BEST_SPEED) !=
            Z_OK ||
        sizeof(Elf32_Chdr) + size >= header->sh_size)
        return; /* a small section only grows */
    enum byte_order order = link->processor.order;
    store32(packed + offsetof(Elf32_Chdr, ch_type), order, ELFCOMPRESS_ZLIB);
    store32(packed + offsetof(Elf32_Chdr, ch_size), order, header->sh_size);
    store32(packed + offsetof(Elf32_Chdr, ch_addralign), order, header->sh_addralign);
    part->table = packed;
    header->sh_size = sizeof(Elf32_Chdr) + size;
    header->sh_flags |= SHF_COMPRESSED;
    header->sh_addralign = sizeof(Elf32_Word);
}
