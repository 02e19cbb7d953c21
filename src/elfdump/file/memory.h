/* Where a program lies in the chip's memories.
 *
 * A variable with a first value lies in two places: it is used in RAM, and that value is kept in
 * flash, from where the start-up code copies it. An ELF file does not say which addresses are
 * flash, or how large the memories are, so the kinds are told from what the sections hold.
 */
#ifndef ELFDUMP_MEMORY_H
#define ELFDUMP_MEMORY_H

#include "elfdump/file/elf_file.h"

struct piece {
    uint64_t address, size;
    const struct section *section;
    bool is_copy; /* the bytes are only kept here, and are used at the section's own address */
};

typedef VECTOR(struct piece) piece_vector;

enum { FAR_APART = 16 << 20 }; /* a gap of this size parts two memories */

/* Pieces that lie near each other. */
struct memory {
    const char *kind; /* "Flash", "RAM", or "Memory" if it holds what belongs in both */
    uint64_t start, end, used;
    piece_vector pieces; /* by address */
};

typedef VECTOR(struct memory) memory_vector;

memory_vector memories_of(const struct elf_file *file);

/* What a programmer would write to the chip, by address: what objcopy makes its image from. */
piece_vector image_of(const struct elf_file *file);

/* The room that the stack has to grow down into. */
struct stack_room {
    uint64_t top, size; /* size 0: not known */
    const char *bound;  /* the symbol or section that ends it */
    bool is_reserved;   /* the program set it aside; otherwise it is just the free RAM */
};

/* False if no vector table gives the top. */
bool stack_room_of(struct elf_file *file, struct stack_room *room);

#endif
