/* The vector table of a program.
 *
 * At reset a Cortex-M or a ColdFire loads its stack pointer from the first word of the table and
 * its program counter from the second. The other words hold the handlers of its exceptions.
 * Nothing in an ELF file marks the table, so it is recognised by those contents.
 */
#ifndef ELFDUMP_VECTOR_TABLE_H
#define ELFDUMP_VECTOR_TABLE_H

#include "elfdump/file/elf_file.h"

enum { CHECKSUM_SLOT = 7 }; /* where NXP's boot code wants a checksum of the slots before it */

struct vector_table {
    const struct section *section;
    uint64_t address;
    uint32_t count;
    const uint8_t *bytes;
};

/* Anywhere in the program, or at one place. */
bool vector_table_find(struct elf_file *file, struct vector_table *table);
bool vector_table_at(struct elf_file *file, const struct section *section, uint64_t address,
                     struct vector_table *table);

static inline uint32_t vector_value(const struct elf_file *file, const struct vector_table *table,
                                    uint32_t slot)
{
    return load32(table->bytes + (size_t)slot * 4, file->order);
}

/* The section of code that a slot's value points into, or NULL. */
const struct section *vector_handler_section(struct elf_file *file, uint32_t value);

#endif
