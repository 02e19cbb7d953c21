/* Build attributes: what the compiler assumed about the processor and the calling convention.
 *
 * The section .ARM.attributes has three levels ("Addenda to the ABI for the Arm
 * Architecture", 3.2). It has a part for each vendor, of which "aeabi" is the public one. A part
 * has scopes, nearly always just one for the whole file. A scope is a list of tags, each with a
 * number or a text.
 *
 *     struct attribute_reader reader = attributes_open(contents, order);
 *     while (attributes_next_vendor(&reader))
 *         while (text_equal(reader.vendor, "aeabi") && attributes_next_scope(&reader))
 *             for (struct attribute attribute; attributes_next(&reader, &attribute);)
 *                 printf("%s: %s\n", attribute_name(attribute.tag), attribute_meaning(&attribute));
 *     if (reader.damage) ...
 */
#ifndef TARGET_ARM_ATTRIBUTES_H
#define TARGET_ARM_ATTRIBUTES_H

#include <stdbool.h>

#include "support/bytes.h"

enum attribute_tag {
    TAG_CPU_RAW_NAME = 4,
    TAG_CPU_NAME,
    TAG_CPU_ARCH,
    TAG_PROFILE,
    TAG_ARM_ISA,
    TAG_THUMB_ISA,
    TAG_FP_ARCH,
    TAG_WMMX_ARCH,
    TAG_SIMD_ARCH,
    TAG_PCS_CONFIG,
    TAG_R9_USE,
    TAG_RW_DATA,
    TAG_RO_DATA,
    TAG_GOT_USE,
    TAG_WCHAR_SIZE,
    TAG_FP_ROUNDING,
    TAG_FP_DENORMAL,
    TAG_FP_EXCEPTIONS,
    TAG_FP_USER_EXCEPTIONS,
    TAG_FP_NUMBER_MODEL,
    TAG_ALIGN_NEEDED,
    TAG_ALIGN_PRESERVED,
    TAG_ENUM_SIZE,
    TAG_HARD_FP_USE,
    TAG_VFP_ARGS,
    TAG_WMMX_ARGS,
    TAG_GOALS,
    TAG_FP_GOALS,
    TAG_COMPATIBILITY,
    TAG_UNALIGNED_ACCESS = 34,
    TAG_FP_HALF_PRECISION = 36,
    TAG_FP_16BIT_FORMAT = 38,
    TAG_MULTIPROCESSING = 42,
    TAG_DIV_USE = 44,
    TAG_DSP = 46,
    TAG_MVE_ARCH = 48,
    TAG_PAC = 50,
    TAG_BTI = 52,
    TAG_NO_DEFAULTS = 64,
    TAG_ALSO_COMPATIBLE_WITH,
    TAG_THUMB_EE,
    TAG_CONFORMANCE,
    TAG_VIRTUALIZATION,
    TAG_OLD_MULTIPROCESSING = 70,
    TAG_BTI_USE = 74,
    TAG_PACRET_USE = 76,
    TAG_LIMIT /* above every known tag */
};

struct attribute {
    uint32_t tag;
    uint32_t number;
    const char *text; /* NULL for a number. TAG_COMPATIBILITY has both. */
};

enum attribute_scope { SCOPE_FILE = 1, SCOPE_SECTIONS, SCOPE_SYMBOLS };

struct attribute_reader {
    const char *vendor; /* set by attributes_next_vendor */
    uint32_t scope;     /* set by attributes_next_scope: an attribute_scope, if it is valid */
    struct bytes scope_members; /* the indexes of its sections or symbols, for attributes_number */
    const char *damage;         /* why the reading stopped early, or NULL */

    enum byte_order order;
    struct bytes vendors, scopes, tags; /* what is left to read at each level */
};

struct attribute_reader attributes_open(struct bytes contents, enum byte_order order);

/* Each returns false at the end of its level, and from the first damage on. */
bool attributes_next_vendor(struct attribute_reader *reader);
bool attributes_next_scope(struct attribute_reader *reader);
bool attributes_next(struct attribute_reader *reader, struct attribute *attribute);

/* Takes one ULEB128 number off the front of `bytes`. False if it is cut short or too large. */
bool attributes_number(struct bytes *bytes, uint32_t *number);

/* A whole section, with one "aeabi" part and one file scope. */
struct bytes attributes_write(const struct attribute *attributes, size_t count,
                              enum byte_order order);

/* In the words of `readelf -A`: "Tag_CPU_arch" and "v7E-M". A meaning may hold text from the file.
 */
const char *attribute_name(uint32_t tag);
const char *attribute_meaning(const struct attribute *attribute);
bool attribute_is_known(uint32_t tag);

#endif
