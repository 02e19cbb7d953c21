/* Where in a program do these four bytes stand?
 *
 * To read the whole program for each such question would take long with thousands of them. So the
 * first question makes an index, as a compressor does: the four bytes at every place are hashed,
 * and each place is chained to the one before it that has the same hash.
 */
#ifndef ELFDUMP_BYTE_INDEX_H
#define ELFDUMP_BYTE_INDEX_H

#include "elfdump/file/elf_file.h"

enum { INDEXED_BYTES = 4 };

/* All the places that hold the bytes, and a few that only share their hash. */
struct candidates {
    uint32_t count;
    uint32_t next; /* a place, by its number in the index */
};

struct candidates candidates_for(struct elf_file *program, const uint8_t *bytes);

/* Takes one off the list, and returns its section. NULL if none is left. */
const struct section *candidates_next(const struct elf_file *program, struct candidates *candidates,
                                      uint64_t *address);

#endif
