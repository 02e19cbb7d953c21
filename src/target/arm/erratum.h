/* Erratum 657417 of the Cortex-A8.
 *
 * A 32-bit Thumb branch may go astray if it lies across the end of a 4 KiB page, follows a 32-bit
 * instruction that is no branch, and aims into the page where it starts. The cure is a detour: the
 * branch goes to another page, and a second branch there goes on to the target.
 */
#ifndef TARGET_ARM_ERRATUM_H
#define TARGET_ARM_ERRATUM_H

#include <stdbool.h>

#include "support/bytes.h"

enum { ERRATUM_PAGE = 0x1000 };

struct wide_branch {
    enum { WIDE_NONE, WIDE_B, WIDE_B_CONDITIONAL, WIDE_BL, WIDE_BLX } kind;
    uint32_t target;
};

/* 2 or 4: the size of the Thumb instruction at `place`. */
unsigned arm_thumb_size(const uint8_t *place, enum byte_order order);

/* Of the 32-bit Thumb instruction at `place`, which runs at `address`. */
struct wide_branch arm_read_wide_branch(const uint8_t *place, enum byte_order order,
                                        uint32_t address);

/* The detour for a BLX is ARM code, and the others are Thumb. */
unsigned arm_detour_size(struct wide_branch branch);

/* Writes the detour for the finished branch at `place`, and aims that at it.
 * Returns false if either is out of reach. */
bool arm_write_detour(uint8_t *place, uint32_t address, uint8_t *detour, uint32_t detour_address,
                      enum byte_order order);

#endif
