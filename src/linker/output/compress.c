/* --compress-debug-sections: a debug section as an Elf32_Chdr and a zlib stream. */
#include <libelf.h>
#include <zlib.h>

#include "linker/output/parts.h"

void compress_part(struct link *link, struct elf_part *part)
{
    Elf32_Shdr *header = &part->header;
    const uint8_t *plain = part->output->contents;
    uLongf size = compressBound(header->sh_size);
    uint8_t *packed = arena_allocate(sizeof(Elf32_Chdr) + size);
    if (!plain ||
        compress2(packed + sizeof(Elf32_Chdr), &size, plain, header->sh_size, Z_BEST_SPEED) !=
            Z_OK ||
        sizeof(Elf32_Chdr) + size >= header->sh_size)
        return; /* a small section only grows */
    enum byte_order order = link->processor.order;
    store32(packed + offsetof(Elf32_Chdr, ch_type), order, ELFCOMPRESS_ZLIB);
    store32(packed + offsetof(Elf32_Chdr, ch_size), order, header->sh_size);
    store32(packed + offsetof(Elf32_Chdr, ch_addralign), order, header->sh_addralign);
    part->table = packed;
    part->table_type = ELF_T_BYTE;
    header->sh_size = sizeof(Elf32_Chdr) + size;
    header->sh_flags |= SHF_COMPRESSED;
    header->sh_addralign = sizeof(Elf32_Word);
}
