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

/* For each 32 bytes of the input: where pieces start there, and how many start before. Counting
 * bits then finds the piece that holds a byte, without a search. */
struct piece_starts {
    uint32_t bits, count_before;
};

struct merged_section {
    const struct piece *pieces; /* by rising offset */
    uint32_t piece_count;
    const struct piece_starts *starts;
    const struct pooled *last_resort; /* its terminator stands for any zero that was only padding */
    VECTOR(struct pooled *) owned;    /* what this section holds in the output */
};

/* The address of the byte that stood at `offset` in a section that has been placed. */
static inline uint32_t section_address_of(const struct section *section, uint32_t offset)
{
    const struct merged_section *merged = section->merged;
    if (!merged)
        return section->address + offset;
    if (offset >= section->original_size)
        return section->address + section->size;
    struct piece_starts starts = merged->starts[offset / 32];
    uint32_t count = starts.count_before + __builtin_popcount(starts.bits << (31 - offset % 32));
    const struct piece *piece = &merged->pieces[count - 1];
    if (offset - piece->offset >= piece->pooled->size) {
        const struct pooled *other = merged->last_resort;
        return other->owner->address + other->offset + other->size - section->entry_size;
    }
    return piece->pooled->owner->address + piece->pooled->offset + (offset - piece->offset);
}

#endif
