/* Walking through a section, one instruction or piece of data at a time.
 *
 * Bytes do not say whether they are code. ARM tools leave mapping symbols for that: $t where Thumb
 * code starts, $a for ARM code, and $d for data, such as the pool of constants behind a function.
 */
#ifndef ELFDUMP_LISTING_H
#define ELFDUMP_LISTING_H

#include "elfdump/code/decoder.h"
#include "elfdump/file/symbol_map.h"

struct listing {
    struct elf_file *file;
    const struct section *section;
    struct decoder *decoder;
    relocation_vector relocations;
    uint64_t address, end;
    enum code_state state;
    uint64_t boundary;   /* the state holds, and no label stands, from `address` up to here */
    uint8_t *data_sizes; /* without mapping symbols: where code was seen to load data, how much */
};

/* It starts out over the whole section. */
struct listing listing_open(struct elf_file *file, const struct section *section,
                            struct decoder *decoder);
void listing_seek(struct listing *listing, uint64_t start, uint64_t end);
bool listing_next(struct listing *listing, struct instruction *instruction);

/* Reads the bytes at `address` as the same kind of thing as `model`. */
struct instruction listing_read_like(struct listing *listing, uint64_t address,
                                     const struct instruction *model);

/* The first relocation at or after this address, or NULL. */
const struct relocation *listing_relocation_from(const struct listing *listing, uint64_t address);

/* An instruction in words (annotate.c). Every text is safe to print. */
struct line {
    char encoding[80]; /* "f7ff fffe" */
    const char *mnemonic, *operands;
    const char *comment;                 /* may be NULL */
    const struct relocation *relocation; /* the first one within the instruction, or NULL */
};

void listing_annotate(const struct listing *listing, const struct instruction *instruction,
                      struct line *line);

/* What a relocation of an object asks for: "counter", "table+0x8". `instruction` may be NULL. */
const char *relocation_goal(struct elf_file *file, const struct relocation *relocation,
                            const struct instruction *instruction);

#endif
