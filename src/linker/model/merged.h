/* Where the pieces of a merged section went. layout/merge.c decides it.
 *
 * An ordinary section moves as a whole, so an offset in it becomes an address by one addition.
 * In a section of mergeable strings each string goes its own way, perhaps into another file's
 * section, so the offset must first be traced to its string.
 */
#ifndef LINKER_MODEL_MERGED_H
#define LINKER_MODEL_MERGED_H

#include "linker/model/input.h"

/* One distinct string or constant. */
struct pooled {
    const uint8_t *bytes;
    struct section *owner; /* the section that holds it in the output */
    uint32_t offset;       /* there */
    uint32_t size;         /* with its terminator */
    uint32_t alignment;
    struct pooled *host; /* if it takes no room of its own, being the tail or a copy of this one */
};

/* One string or constant of an input section. */
struct __attribute__((packed, aligned(4))) piece {
    uint32_t offset; /* in the input */
    const struct pooled *pooled;
};

enum { PIECE_STRIDE = 32 };

struct merged_section {
    const struct piece *pieces;    /* by rising offset, then one more with offset UINT32_MAX */
    const uint32_t *shortcuts;     /* the piece that holds each PIECE_STRIDE-th byte */
    VECTOR(struct pooled *) owned; /* what this section holds in the output */
};

/* The address of the byte that stood at `offset` in a section that has been placed. */
static inline uint32_t section_address_of(const struct section *section, uint32_t offset)
{
    const struct merged_section *merged = section->merged;
    if (!merged)
        return section->address + offset;
    if (offset >= section->original_size)
        return section->address + section->size;
    const struct piece *piece = &merged->pieces[merged->shortcuts[offset / PIECE_STRIDE]];
    while (piece[1].offset <= offset)
        piece++;
    return piece->pooled->owner->address + piece->pooled->offset + (offset - piece->offset);
}

#endif
