/* The fields of ARM-state instructions, which are all one word long. */
#include "target/arm/fields.h"
#include "target/whole_fields.h"

enum {
    BRANCH_BITS = 0x00ffffff,
    MOVW_BITS = 0x000f0fff,
    ALU_BITS = 0x01e00fff,
    LDR_BITS = 0x00800fff,
    LDRS_BITS = 0x00800f0f,
    LDC_BITS = 0x008000ff,
    PREL31_BITS = 0x7fffffff,
    BX_BITS = 0x0ffffff0,

    UP = 1 << 23, /* a load adds its offset */
    ADD = 1 << 23,
    SUB = 1 << 22,
};

#define WORD(mask, form) FIELD(4, 4, mask, form)

static void replace(uint8_t *place, enum byte_order order, uint32_t mask, uint32_t with)
{
    store32(place, order, (load32(place, order) & ~mask) | (with & mask));
}

/* B, BL and BLX count in words. BLX, whose condition bits are all set, can reach a Thumb function
 * between two words: it has the halfword in bit 24. */
static int32_t branch_read(const uint8_t *place, enum byte_order order)
{
    uint32_t word = load32(place, order);
    uint32_t halfword = bits(word, 31, 28) == 0xf ? bits(word, 24, 24) : 0;
    return sign_extend(word << 2 | halfword << 1, 26);
}

static void branch_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace(place, order, BRANCH_BITS, value >> 2);
    if (bits(load32(place, order), 31, 28) == 0xf)
        replace(place, order, 1 << 24, bits(value, 1, 1) << 24);
}

const struct field arm_branch = {WORD(BRANCH_BITS, branch), REACH(-0x2000000, 0x1ffffff)};

/* MOVW and MOVT: imm4 in bits 19-16, and imm12. */
static int32_t movw_read(const uint8_t *place, enum byte_order order)
{
    uint32_t word = load32(place, order);
    return sign_extend(bits(word, 19, 16) << 12 | bits(word, 11, 0), 16);
}

static void movw_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace(place, order, MOVW_BITS, bits(value, 15, 12) << 16 | bits(value, 11, 0));
}

static bool movt_write(uint8_t *place, enum byte_order order, uint32_t value, unsigned half)
{
    movw_write(place, order, value >> (16 * half));
    return true;
}

const struct field arm_movw = {WORD(MOVW_BITS, movw)};
const struct field arm_movw_checked = {WORD(MOVW_BITS, movw), REACH(0, 0xffff)};
const struct field arm_movt = {WORD(MOVW_BITS, movw), PART(movt_write, 1)};

/* Group relocations (AAELF32 5.6.1.4).
 *
 * An ADD holds just eight bits, at any even position. So a long distance is covered in steps: up to
 * three ADDs or SUBs each take the highest eight bits that are left, and a load may take the rest.
 *
 *     add r0, pc, #0x12000     G0
 *     add r0, r0, #0x344       G1
 *     ldr r1, [r0, #1]         G2 of 0x12345
 */
static unsigned group_shift(uint32_t distance)
{
    unsigned shift = 0;
    while (distance >> shift > 0xff)
        shift += 2;
    return shift;
}

/* What the groups before `group` leave of the distance. */
static uint32_t residual(uint32_t value, unsigned group)
{
    uint32_t distance = magnitude(value);
    for (; group > 0; group--)
        distance &= (1U << group_shift(distance)) - 1;
    return distance;
}

static int32_t alu_read(const uint8_t *place, enum byte_order order)
{
    uint32_t word = load32(place, order), byte = bits(word, 7, 0);
    unsigned rotation = 2 * bits(word, 11, 8);
    return with_sign(byte >> rotation | byte << (-rotation % 32), !(word & SUB));
}

static bool alu_write_unchecked(uint8_t *place, enum byte_order order, uint32_t value,
                                unsigned group)
{
    uint32_t distance = residual(value, group);
    unsigned shift = group_shift(distance), rotation = -shift % 32;
    replace(place, order, ALU_BITS,
            (is_negative(value) ? SUB : ADD) | rotation / 2 << 8 | distance >> shift);
    return true;
}

static bool alu_write_group(uint8_t *place, enum byte_order order, uint32_t value, unsigned group)
{
    return residual(value, group + 1) == 0 && alu_write_unchecked(place, order, value, group);
}

static void alu_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    alu_write_unchecked(place, order, value, 0);
}

/* LDR, STR, LDRB and STRB: 12 bits. */
static int32_t ldr_read(const uint8_t *place, enum byte_order order)
{
    uint32_t word = load32(place, order);
    return with_sign(bits(word, 11, 0), word & UP);
}

static bool ldr_write_group(uint8_t *place, enum byte_order order, uint32_t value, unsigned group)
{
    uint32_t rest = residual(value, group);
    replace(place, order, LDR_BITS, (is_negative(value) ? 0 : UP) | bits(rest, 11, 0));
    return rest <= 0xfff;
}

static void ldr_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    ldr_write_group(place, order, value, 0);
}

/* LDRD, LDRH, LDRSB and their kin: 8 bits, in two pieces. */
static int32_t ldrs_read(const uint8_t *place, enum byte_order order)
{
    uint32_t word = load32(place, order);
    return with_sign(bits(word, 11, 8) << 4 | bits(word, 3, 0), word & UP);
}

static bool ldrs_write_group(uint8_t *place, enum byte_order order, uint32_t value, unsigned group)
{
    uint32_t rest = residual(value, group);
    replace(place, order, LDRS_BITS,
            (is_negative(value) ? 0 : UP) | bits(rest, 7, 4) << 8 | bits(rest, 3, 0));
    return rest <= 0xff;
}

static void ldrs_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    ldrs_write_group(place, order, value, 0);
}

/* LDC and VLDR: 8 bits that count words. */
static int32_t ldc_read(const uint8_t *place, enum byte_order order)
{
    uint32_t word = load32(place, order);
    return with_sign(bits(word, 7, 0) * 4, word & UP);
}

static bool ldc_write_group(uint8_t *place, enum byte_order order, uint32_t value, unsigned group)
{
    uint32_t rest = residual(value, group);
    replace(place, order, LDC_BITS, (is_negative(value) ? 0 : UP) | bits(rest, 9, 2));
    return rest <= 0x3fc && rest % 4 == 0;
}

static void ldc_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    ldc_write_group(place, order, value, 0);
}

const struct field arm_alu_unchecked[2] = {
    {WORD(ALU_BITS, alu), PART(alu_write_unchecked, 0)},
    {WORD(ALU_BITS, alu), PART(alu_write_unchecked, 1)},
};
const struct field arm_alu[3] = {
    {WORD(ALU_BITS, alu), PART(alu_write_group, 0)},
    {WORD(ALU_BITS, alu), PART(alu_write_group, 1)},
    {WORD(ALU_BITS, alu), PART(alu_write_group, 2)},
};
const struct field arm_ldr[3] = {
    {WORD(LDR_BITS, ldr), PART(ldr_write_group, 0)},
    {WORD(LDR_BITS, ldr), PART(ldr_write_group, 1)},
    {WORD(LDR_BITS, ldr), PART(ldr_write_group, 2)},
};
const struct field arm_ldrs[3] = {
    {WORD(LDRS_BITS, ldrs), PART(ldrs_write_group, 0)},
    {WORD(LDRS_BITS, ldrs), PART(ldrs_write_group, 1)},
    {WORD(LDRS_BITS, ldrs), PART(ldrs_write_group, 2)},
};
const struct field arm_ldc[3] = {
    {WORD(LDC_BITS, ldc), PART(ldc_write_group, 0)},
    {WORD(LDC_BITS, ldc), PART(ldc_write_group, 1)},
    {WORD(LDC_BITS, ldc), PART(ldc_write_group, 2)},
};
const struct field arm_offset12 = {WORD(LDR_BITS, ldr), REACH(-0xfff, 0xfff)};

/* ARMv4 has no BX. "BX Rm" becomes "MOV PC, Rm", with the same condition and register. */
static void bx_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    (void)value;
    replace(place, order, BX_BITS, 0x01a0f000);
}

const struct field arm_bx_to_mov = {4, 4, BX_BITS, .read = nothing_read, .write = bx_write};

/* No instruction, but a word of an unwinding table, whose top bit is a flag. */
static int32_t prel31_read(const uint8_t *place, enum byte_order order)
{
    return sign_extend(load32(place, order), 31);
}

static void prel31_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace(place, order, PREL31_BITS, value);
}

const struct field arm_prel31 = {WORD(PREL31_BITS, prel31), REACH(-0x40000000, 0x3fffffff)};
