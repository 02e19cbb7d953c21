/* What a file's build attributes say about its processor. */
#ifndef ELFDUMP_CORE_H
#define ELFDUMP_CORE_H

#include "elfdump/file/elf_file.h"

struct core {
    const char *name; /* "ARM v7E-M" */
    bool is_known;    /* false without attributes, as in Keil's programs */
    bool is_microcontroller;
    bool has_fpu;
    bool has_mve; /* the vector extension of the Cortex-M55 */
};

struct core core_of(const struct elf_file *file);

#endif
