/* What a file's build attributes say about its processor. */
#ifndef ELFDUMP_CORE_H
#define ELFDUMP_CORE_H

#include "elfdump/file/elf_file.h"

struct core {
    const char *name;      /* "ARM v7E-M" */
    uint32_t architecture; /* of ARM: see enum architecture */
    bool is_known;         /* false without attributes, as in Keil's programs */
    bool is_microcontroller;
    bool has_fpu;
    bool has_mve; /* the vector extension of the Cortex-M55 */
};

struct core core_of(const struct elf_file *file);

/* The name of a slot in this core's vector table. For a file that has a target. */
const char *core_slot_name(const struct elf_file *file, struct core core, uint32_t slot);

/* The core never reads such a slot, so vendors keep checksums and boot flags there. */
bool core_slot_is_reserved(const struct elf_file *file, struct core core, uint32_t slot);

#endif
