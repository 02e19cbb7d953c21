/* A 32-bit ELF file, checked once and then read where it lies.
 *
 * An object file is a header, a table of sections, and the sections' bytes. Three kinds of section
 * are tables for the linker: symbols, their names, and relocations. Copying those would cost more
 * than the rest of the link, so they are used in place when the file has the host's byte order.
 */
#ifndef OBJECT_ELF_OBJECT_H
#define OBJECT_ELF_OBJECT_H

#include <elf.h>

#include "support/diagnostics.h"

/* A member of an archive may lie at any even address, so these promise no alignment. */
typedef Elf32_Shdr elf_section __attribute__((aligned(1)));
typedef Elf32_Sym elf_symbol __attribute__((aligned(1)));
typedef Elf32_Rel elf_relocation __attribute__((aligned(1)));
typedef Elf32_Rela elf_relocation_with_addend __attribute__((aligned(1)));
typedef Elf32_Word elf_word __attribute__((aligned(1)));

struct elf_object {
    struct bytes contents;
    enum byte_order order;
    bool is_64_bit; /* then only the header is read */
    uint16_t type, machine;
    uint32_t flags;

    const elf_section *sections;
    uint32_t section_count;
    const char *section_names;

    const elf_symbol *symbols; /* at least the null symbol; locals come first */
    uint32_t symbol_count, first_global;
    const char *symbol_names;
    uint32_t symbol_names_size;
    const elf_word *long_section_indexes; /* for symbols whose st_shndx is SHN_XINDEX */
};

bool elf_recognise(struct bytes contents);

/* Each returns NULL, or what is wrong with the file. The header alone tells what it is built for.
 * Once the tables are read, every offset, size, index and name in them can be trusted. Only the
 * entries of relocation tables are left to be checked as they are used: most never are. */
const char *elf_object_read_header(struct elf_object *object, struct bytes contents);
const char *elf_object_read_tables(struct elf_object *object);

/* The entries of a section of type SHT_REL, SHT_RELA or SHT_GROUP, in the host's byte order. */
const void *elf_object_table(const struct elf_object *object, const elf_section *section);

/* Expands a compressed debug section. Returns NULL, or what is wrong. */
const char *elf_object_expand(const struct elf_object *object, const elf_section *section,
                              struct bytes *expanded, uint32_t *alignment);

/* The index of the symbol's section, or 0 if it is undefined, absolute or common. */
static inline uint32_t elf_object_section_of(const struct elf_object *object, uint32_t symbol)
{
    uint32_t index = object->symbols[symbol].st_shndx;
    if (index < SHN_LORESERVE)
        return index;
    return index == SHN_XINDEX ? object->long_section_indexes[symbol] : 0;
}

static inline const char *elf_object_symbol_name(const struct elf_object *object, uint32_t symbol)
{
    return object->symbol_names + object->symbols[symbol].st_name;
}

#endif
