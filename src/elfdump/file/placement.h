/* Where did the sections of an object go?
 *
 * A program does not remember its inputs, so each section is looked for: under the names of its
 * symbols, through the patched addresses in sections that were already found, and last by its
 * bytes. A place counts only if the program has the section's bytes there, but for the patches.
 */
#ifndef ELFDUMP_PLACEMENT_H
#define ELFDUMP_PLACEMENT_H

#include "elfdump/file/elf_file.h"

enum fate {
    FATE_NOT_FOUND,
    FATE_REMOVED,  /* the program has none of its symbols */
    FATE_REPLACED, /* it was weak, and the program has another definition */
    FATE_DIFFERS,  /* the program has its symbol, with other bytes */
    FATE_MERGED,   /* the linker takes such sections apart */
    FATE_PLACED,
};

struct placement {
    const struct section *section;
    uint64_t start, end; /* nearly always the whole section, but see split_section */
    enum fate fate;
    const struct symbol *witness; /* the object's symbol that showed that fate, or NULL */
    enum { FOUND_BY_SYMBOL, FOUND_BY_REFERENCE, FOUND_BY_BYTES } found_by;
    const struct section *output;
    uint64_t address; /* of `start` */
};

typedef VECTOR(struct placement) placement_vector;

/* For all that takes memory, in the object's order. */
placement_vector place_sections(struct elf_file *object, struct elf_file *program);

#endif
