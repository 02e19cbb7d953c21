/* The fields of Thumb instructions, which are one halfword long or two.
 *
 * Thumb-2 was fitted into the gaps of an older instruction set, so its numbers lie in pieces. The
 * pieces are named as in the Armv7-M Architecture Reference Manual, from the highest to the lowest.
 */
#include "target/arm/fields.h"

enum {
    BRANCH24_BITS = 0x07ff2fff,
    BRANCH19_BITS = 0x043f2fff,
    FUTURE12_BITS = 0x00010ffe,
    FUTURE16_BITS = 0x001f0ffe,
    FUTURE18_BITS = 0x007f0ffe,
    MOVW_BITS = 0x040f70ff,
    ADR_BITS = 0x04a070ff,
    LITERAL12_BITS = 0x00800fff,
    CBZ_BITS = 0x02f8,
    OFFSET5_BITS = 0x07c0,

    UP = 1 << 23,      /* a load adds its offset */
    SUBW = 0x00a00000, /* what turns ADDW into SUBW */
};

#define NARROW(mask, form) FIELD(2, 2, mask, form)
#define WIDE(mask, form) FIELD(4, 2, mask, form)

static void replace_narrow(uint8_t *place, enum byte_order order, uint32_t mask, uint32_t with)
{
    store16(place, order, (uint16_t)((load16(place, order) & ~mask) | (with & mask)));
}

static void replace_wide(uint8_t *place, enum byte_order order, uint32_t mask, uint32_t with)
{
    thumb_store(place, order, (thumb_load(place, order) & ~mask) | (with & mask));
}

/* BL, BLX and B.W: S, I1, I2, imm10, imm11. I1 and I2 are stored as J1 and J2, which are set when
 * they equal the sign. A short branch so has both set, as it had before those bits had a use. */
static int32_t branch24_read(const uint8_t *place, enum byte_order order)
{
    uint32_t code = thumb_load(place, order), sign = bits(code, 26, 26);
    uint32_t i1 = bits(code, 13, 13) == sign, i2 = bits(code, 11, 11) == sign;
    return sign_extend(
        sign << 24 | i1 << 23 | i2 << 22 | bits(code, 25, 16) << 12 | bits(code, 10, 0) << 1, 25);
}

static void branch24_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    uint32_t sign = bits(value, 24, 24);
    uint32_t j1 = bits(value, 23, 23) == sign, j2 = bits(value, 22, 22) == sign;
    replace_wide(place, order, BRANCH24_BITS,
                 sign << 26 | bits(value, 21, 12) << 16 | j1 << 13 | j2 << 11 | bits(value, 11, 1));
}

const struct field thumb_branch24 = {WIDE(BRANCH24_BITS, branch24), REACH(-0x1000000, 0xffffff)};

/* B<cond>.W: S, J2, J1, imm6, imm11. */
static int32_t branch19_read(const uint8_t *place, enum byte_order order)
{
    uint32_t code = thumb_load(place, order);
    return sign_extend(bits(code, 26, 26) << 20 | bits(code, 11, 11) << 19 |
                           bits(code, 13, 13) << 18 | bits(code, 21, 16) << 12 |
                           bits(code, 10, 0) << 1,
                       21);
}

static void branch19_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_wide(place, order, BRANCH19_BITS,
                 bits(value, 20, 20) << 26 | bits(value, 19, 19) << 11 | bits(value, 18, 18) << 13 |
                     bits(value, 17, 12) << 16 | bits(value, 11, 1));
}

const struct field thumb_branch19 = {WIDE(BRANCH19_BITS, branch19), REACH(-0x100000, 0xfffff)};

/* B: imm11. */
static int32_t branch11_read(const uint8_t *place, enum byte_order order)
{
    return sign_extend((uint32_t)load16(place, order) << 1, 12);
}

static void branch11_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_narrow(place, order, 0x7ff, value >> 1);
}

const struct field thumb_branch11 = {NARROW(0x7ff, branch11), REACH(-0x800, 0x7ff)};

/* B<cond>: imm8. */
static int32_t branch8_read(const uint8_t *place, enum byte_order order)
{
    return sign_extend((uint32_t)load16(place, order) << 1, 9);
}

static void branch8_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_narrow(place, order, 0xff, value >> 1);
}

const struct field thumb_branch8 = {NARROW(0xff, branch8), REACH(-0x100, 0xff)};

/* The next two fields have no sign, yet their addend must be -4 to allow for the PC running ahead.
 * So their highest values stand for -4 and up (AAELF32 5.6.1.1). */
static int32_t unsigned_addend(uint32_t stored, uint32_t mask)
{
    return (int32_t)((stored + 4) & mask) - 4;
}

/* CBZ and CBNZ: i, imm5. */
static int32_t cbz_read(const uint8_t *place, enum byte_order order)
{
    uint32_t code = load16(place, order);
    return unsigned_addend(bits(code, 9, 9) << 6 | bits(code, 7, 3) << 1, 0x7f);
}

static void cbz_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_narrow(place, order, CBZ_BITS, bits(value, 6, 6) << 9 | bits(value, 5, 1) << 3);
}

const struct field thumb_cbz = {NARROW(CBZ_BITS, cbz), REACH(0, 0x7f)};

/* LDR from the PC, and ADR: imm8, which counts words. */
static int32_t literal8_read(const uint8_t *place, enum byte_order order)
{
    return unsigned_addend(bits(load16(place, order), 7, 0) * 4, 0x3ff);
}

static void literal8_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_narrow(place, order, 0xff, value >> 2);
}

const struct field thumb_literal8 = {NARROW(0xff, literal8), REACH(0, 0x3fc), .step = 4};

/* LDR.W from the PC: U, imm12. */
static int32_t literal12_read(const uint8_t *place, enum byte_order order)
{
    uint32_t code = thumb_load(place, order);
    return with_sign(bits(code, 11, 0), code & UP);
}

static void literal12_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_wide(place, order, LITERAL12_BITS,
                 (is_negative(value) ? 0 : UP) | bits(magnitude(value), 11, 0));
}

const struct field thumb_literal12 = {WIDE(LITERAL12_BITS, literal12), REACH(-0xfff, 0xfff)};

/* LDR and STR from a register: imm5, which counts words. */
static int32_t offset5_read(const uint8_t *place, enum byte_order order)
{
    return (int32_t)bits(load16(place, order), 10, 6) * 4;
}

static void offset5_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_narrow(place, order, OFFSET5_BITS, bits(value, 6, 2) << 6);
}

const struct field thumb_offset5 = {NARROW(OFFSET5_BITS, offset5), REACH(0, 0x7c), .step = 4};

/* Twelve bits as i, imm3, imm8, in ADR.W, MOVW and MOVT. */
static uint32_t gather12(uint32_t code)
{
    return bits(code, 26, 26) << 11 | bits(code, 14, 12) << 8 | bits(code, 7, 0);
}

static uint32_t scatter12(uint32_t value)
{
    return bits(value, 11, 11) << 26 | bits(value, 10, 8) << 12 | bits(value, 7, 0);
}

/* ADR.W is an ADDW or a SUBW from the PC. */
static int32_t adr_read(const uint8_t *place, enum byte_order order)
{
    uint32_t code = thumb_load(place, order);
    return with_sign(gather12(code), !(code & SUBW));
}

static void adr_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_wide(place, order, ADR_BITS,
                 (is_negative(value) ? SUBW : 0) | scatter12(magnitude(value)));
}

const struct field thumb_adr = {WIDE(ADR_BITS, adr), REACH(-0xfff, 0xfff)};

/* MOVW and MOVT: imm4 above those twelve. */
static int32_t movw_read(const uint8_t *place, enum byte_order order)
{
    uint32_t code = thumb_load(place, order);
    return sign_extend(bits(code, 19, 16) << 12 | gather12(code), 16);
}

static void movw_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_wide(place, order, MOVW_BITS, bits(value, 15, 12) << 16 | scatter12(value));
}

static bool movt_write(uint8_t *place, enum byte_order order, uint32_t value, unsigned half)
{
    movw_write(place, order, value >> (16 * half));
    return true;
}

const struct field thumb_movw = {WIDE(MOVW_BITS, movw)};
const struct field thumb_movw_checked = {WIDE(MOVW_BITS, movw), REACH(0, 0xffff)};
const struct field thumb_movt = {WIDE(MOVW_BITS, movw), PART(movt_write, 1)};

/* MOVS and ADDS: imm8. A core without MOVW builds an address from four of them. */
static int32_t imm8_read(const uint8_t *place, enum byte_order order)
{
    return load16(place, order) & 0xff;
}

static void imm8_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_narrow(place, order, 0xff, value);
}

static bool imm8_write_byte(uint8_t *place, enum byte_order order, uint32_t value, unsigned byte)
{
    imm8_write(place, order, value >> (8 * byte));
    return true;
}

const struct field thumb_byte[4] = {
    {NARROW(0xff, imm8), PART(imm8_write_byte, 0)},
    {NARROW(0xff, imm8), PART(imm8_write_byte, 1)},
    {NARROW(0xff, imm8), PART(imm8_write_byte, 2)},
    {NARROW(0xff, imm8), PART(imm8_write_byte, 3)},
};

/* The "branch future" instructions of Armv8.1-M: immA, immB, immC. Only the width of immA differs
 * between BFCSEL, BF and BFL. */
static uint32_t gather_future(uint32_t code)
{
    return bits(code, 22, 16) << 12 | bits(code, 10, 1) << 2 | bits(code, 11, 11) << 1;
}

static uint32_t scatter_future(uint32_t value)
{
    return bits(value, 18, 12) << 16 | bits(value, 11, 2) << 1 | bits(value, 1, 1) << 11;
}

static int32_t future12_read(const uint8_t *place, enum byte_order order)
{
    return sign_extend(gather_future(thumb_load(place, order)), 13);
}

static void future12_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_wide(place, order, FUTURE12_BITS, scatter_future(value));
}

const struct field thumb_future12 = {WIDE(FUTURE12_BITS, future12), REACH(-0x1000, 0xfff)};

static int32_t future16_read(const uint8_t *place, enum byte_order order)
{
    return sign_extend(gather_future(thumb_load(place, order)), 17);
}

static void future16_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_wide(place, order, FUTURE16_BITS, scatter_future(value));
}

const struct field thumb_future16 = {WIDE(FUTURE16_BITS, future16), REACH(-0x10000, 0xffff)};

static int32_t future18_read(const uint8_t *place, enum byte_order order)
{
    return sign_extend(gather_future(thumb_load(place, order)), 19);
}

static void future18_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    replace_wide(place, order, FUTURE18_BITS, scatter_future(value));
}

const struct field thumb_future18 = {WIDE(FUTURE18_BITS, future18), REACH(-0x40000, 0x3ffff)};
