/* Where ARM and Thumb instructions keep their numbers. */
#ifndef TARGET_ARM_FIELDS_H
#define TARGET_ARM_FIELDS_H

#include "target/relocation.h"

/* arm_fields.c. An array has one field for each group, G0 to G2. */
extern const struct field arm_branch, arm_movw, arm_movw_checked, arm_movt, arm_offset12;
extern const struct field arm_alu[3], arm_alu_unchecked[2], arm_ldr[3], arm_ldrs[3], arm_ldc[3];
extern const struct field arm_bx_to_mov, arm_prel31;

/* thumb_fields.c */
extern const struct field thumb_branch24, thumb_branch19, thumb_branch11, thumb_branch8, thumb_cbz;
extern const struct field thumb_future16, thumb_future12, thumb_future18;
extern const struct field thumb_movw, thumb_movw_checked, thumb_movt, thumb_byte[4];
extern const struct field thumb_offset5, thumb_literal8, thumb_literal12, thumb_adr;

/* Bits `high` down to `low` of `value`, as the architecture manual writes value<high:low>. */
static inline uint32_t bits(uint32_t value, unsigned high, unsigned low)
{
    return (value >> low) & ((2U << (high - low)) - 1);
}

/* A 32-bit Thumb instruction is two halfwords, the high one first in either byte order. */
static inline uint32_t thumb_load(const uint8_t *place, enum byte_order order)
{
    return (uint32_t)load16(place, order) << 16 | load16(place + 2, order);
}

static inline void thumb_store(uint8_t *place, enum byte_order order, uint32_t instruction)
{
    store16(place, order, (uint16_t)(instruction >> 16));
    store16(place + 2, order, (uint16_t)instruction);
}

/* Many instructions hold a distance without a sign, and a bit that says to add or subtract it. */
static inline bool is_negative(uint32_t value)
{
    return value >> 31;
}

static inline uint32_t magnitude(uint32_t value)
{
    return is_negative(value) ? -value : value;
}

static inline int32_t with_sign(uint32_t distance, bool adds)
{
    return (int32_t)(adds ? distance : -distance);
}

#endif
