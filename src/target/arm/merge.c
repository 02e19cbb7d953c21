/* Merging build attributes: what must a processor have to run all the inputs?
 *
 * The first input's attributes are taken as they are. Each later input is folded in tag by tag.
 * For most tags the program needs the most that any input needs. Others record a choice, such as
 * where floats are passed, and then all inputs that care must agree.
 */
#include <elf.h>

#include "target/arm/architecture.h"
#include "target/arm/arm.h"
#include "target/arm/mismatch.h"

enum { R9_STATIC_BASE = 1, R9_UNUSED = 3, DATA_FROM_STATIC_BASE = 2 };
enum { ARGS_IN_VFP = 1, ARGS_EITHER_WAY = 3, ENUMS_ALL_WIDE = 3 };
enum { DIV_AS_ARCHITECTURE, DIV_FORBIDDEN, DIV_EXTENSION };

struct arm_attributes {
    struct attribute tags[TAG_LIMIT]; /* a tag that is absent counts as 0 */
    const char *origins[TAG_LIMIT];   /* the input that gave each its value */
    bool was_reported[TAG_LIMIT];     /* one message for a tag says it all */
    bool has_input, has_cpu_name, has_no_defaults;

    /* Sections that are known to change nothing. Most inputs repeat one of a few. */
    struct bytes settled[8];
    uint32_t settled_count;
};

/* One input on its way in. */
struct merge {
    struct arm_attributes *merged;
    struct attribute tags[TAG_LIMIT];
    const char *name;
    const struct target_options *options;
    struct diagnostics *diagnostics;
    bool changed;
};

static uint32_t ours(const struct merge *merge, uint32_t tag)
{
    return merge->merged->tags[tag].number;
}

static uint32_t theirs(const struct merge *merge, uint32_t tag)
{
    return merge->tags[tag].number;
}

static void set(struct merge *merge, uint32_t tag, uint32_t number)
{
    if (number != ours(merge, tag)) {
        merge->merged->tags[tag].number = number;
        merge->merged->origins[tag] = merge->name;
        merge->changed = true;
    }
}

static bool same_text(const char *one, const char *other)
{
    return text_equal(one ? one : "", other ? other : "");
}

static void set_text(struct merge *merge, uint32_t tag, const char *text)
{
    merge->changed |= !same_text(merge->merged->tags[tag].text, text);
    merge->merged->tags[tag].text = text;
}

/* The input's `tag` does not go with `our_tag` so far. Returns the value that stands. */
static uint32_t conflict_with(struct merge *merge, uint32_t tag, uint32_t our_tag)
{
    struct arm_attributes *merged = merge->merged;
    if (!merged->was_reported[tag])
        mismatch_report(merge->options,
                        (struct mismatch_side){merged->origins[our_tag], merged->tags[our_tag]},
                        (struct mismatch_side){merge->name, merge->tags[tag]}, merge->diagnostics);
    merged->was_reported[tag] = true;
    return ours(merge, tag);
}

/* The two must be equal, unless one has the value that means "I do not mind". */
static uint32_t agree(struct merge *merge, uint32_t tag, uint32_t indifferent)
{
    uint32_t our = ours(merge, tag), their = theirs(merge, tag);
    if (our == indifferent)
        return their;
    return their == indifferent || their == our ? our : conflict_with(merge, tag, tag);
}

/* A file that has no floats at all goes with either way of passing them. */
static void merge_float_arguments(struct merge *merge)
{
    if (ours(merge, TAG_FP_NUMBER_MODEL) == 0) {
        set(merge, TAG_VFP_ARGS, theirs(merge, TAG_VFP_ARGS));
        merge->merged->origins[TAG_VFP_ARGS] = merge->name;
    } else if (theirs(merge, TAG_FP_NUMBER_MODEL) != 0) {
        set(merge, TAG_VFP_ARGS, agree(merge, TAG_VFP_ARGS, ARGS_EITHER_WAY));
    }
}

/* v4T code may promise to run on v6-M as well, or the reverse. Such code goes with either. */
static bool is_v4t_and_v6m(const struct attribute *tags)
{
    const char *also = tags[TAG_ALSO_COMPATIBLE_WITH].text;
    uint32_t first = tags[TAG_CPU_ARCH].number;
    return (first == ARCH_V4T && same_text(also, (const char[]){TAG_CPU_ARCH, ARCH_V6M, 0})) ||
           (first == ARCH_V6M && same_text(also, (const char[]){TAG_CPU_ARCH, ARCH_V4T, 0}));
}

static uint32_t combine_architectures(struct merge *merge)
{
    static const char also_v6m[] = {TAG_CPU_ARCH, ARCH_V6M, 0};
    uint32_t our = ours(merge, TAG_CPU_ARCH), their = theirs(merge, TAG_CPU_ARCH);
    bool we_are_both = is_v4t_and_v6m(merge->merged->tags),
         they_are_both = is_v4t_and_v6m(merge->tags);
    set_text(merge, TAG_ALSO_COMPATIBLE_WITH, we_are_both && they_are_both ? also_v6m : NULL);
    if (!we_are_both && !they_are_both)
        return architecture_combine(our, their);
    uint32_t other = we_are_both ? their : our;
    if (we_are_both && they_are_both)
        return ARCH_V4T;
    return other < ARCH_V4T ? ARCH_NONE : architecture_combine(other, other);
}

/* The CPU's name follows the architecture. If that is neither input's, it is named after it. */
static void merge_architecture(struct merge *merge)
{
    struct attribute *tags = merge->merged->tags;
    uint32_t combined = combine_architectures(merge);
    if (combined == ARCH_NONE) {
        conflict_with(merge, TAG_CPU_ARCH, TAG_CPU_ARCH);
        return;
    }
    if (combined != ours(merge, TAG_CPU_ARCH)) {
        set(merge, TAG_CPU_ARCH, combined);
        for (uint32_t tag = TAG_CPU_RAW_NAME; tag <= TAG_CPU_NAME; tag++)
            set_text(merge, tag,
                     combined == theirs(merge, TAG_CPU_ARCH) ? merge->tags[tag].text : NULL);
    }
    if (!tags[TAG_CPU_NAME].text)
        set_text(merge, TAG_CPU_NAME,
                 combined == ARCH_PRE_V4
                     ? "Pre v4"
                     : text_format("ARM %s", attribute_meaning(&tags[TAG_CPU_ARCH])));
}

/* An FPU has a version, and 16 or 32 registers. The program needs the most of each. */
static void merge_fpu(struct merge *merge)
{
    static const struct {
        uint8_t version, registers;
    } units[] = {{0, 0}, {1, 16}, {2, 16}, {3, 32}, {3, 16}, {4, 32}, {4, 16}, {8, 32}, {8, 16}};
    uint32_t our = ours(merge, TAG_FP_ARCH), their = theirs(merge, TAG_FP_ARCH);
    if (our == 0)
        set(merge, TAG_HARD_FP_USE, theirs(merge, TAG_HARD_FP_USE));
    else if (their != 0 && ours(merge, TAG_HARD_FP_USE) != theirs(merge, TAG_HARD_FP_USE))
        set(merge, TAG_HARD_FP_USE, 0); /* no longer single precision alone */

    uint32_t best = our > their ? our : their;
    /* A unit with 32 registers comes just before its version with 16. */
    if (best < COUNT_OF(units) && units[best].registers == 16 &&
        (units[our].registers == 32 || units[their].registers == 32))
        best--;
    set(merge, TAG_FP_ARCH, best);
}

static uint32_t merge_profile(struct merge *merge)
{
    uint32_t our = ours(merge, TAG_PROFILE), their = theirs(merge, TAG_PROFILE);
    bool is_classic =
        (our == 'A' || our == 'R' || our == 'S') && (their == 'A' || their == 'R' || their == 'S');
    return agree(merge, TAG_PROFILE, is_classic ? 'S' : 0); /* S stands for "A or R" */
}

static bool may_divide(const struct attribute *tags)
{
    uint32_t version = tags[TAG_CPU_ARCH].number, profile = tags[TAG_PROFILE].number;
    if (tags[TAG_DIV_USE].number != DIV_AS_ARCHITECTURE)
        return tags[TAG_DIV_USE].number != DIV_FORBIDDEN;
    return version >= ARCH_V7EM || (version == ARCH_V7 && (profile == 'R' || profile == 'M'));
}

static uint32_t merge_division(const struct merge *merge)
{
    uint32_t our = ours(merge, TAG_DIV_USE), their = theirs(merge, TAG_DIV_USE);
    if (their == DIV_FORBIDDEN && !may_divide(merge->merged->tags))
        return DIV_FORBIDDEN;
    return their == DIV_EXTENSION || (our == DIV_FORBIDDEN && may_divide(merge->tags)) ? their
                                                                                       : our;
}

/* For three tags, 1 asks for more than 2 does. */
static uint32_t strength(uint32_t number)
{
    return number == 1 ? 2 : number == 2 ? 1 : number;
}

static uint32_t merge_number(struct merge *merge, uint32_t tag)
{
    uint32_t our = ours(merge, tag), their = theirs(merge, tag);
    switch (tag) {
    case TAG_CPU_ARCH:
    case TAG_FP_ARCH:
    case TAG_HARD_FP_USE:
    case TAG_VFP_ARGS: /* these are merged already */
    case TAG_COMPATIBILITY:
    case TAG_GOALS:
    case TAG_FP_GOALS: return our;
    case TAG_PROFILE: return merge_profile(merge);
    case TAG_DIV_USE: return merge_division(merge);
    case TAG_PCS_CONFIG:
    case TAG_WCHAR_SIZE:
    case TAG_FP_16BIT_FORMAT: return agree(merge, tag, 0);
    case TAG_R9_USE: return agree(merge, tag, R9_UNUSED);
    case TAG_ENUM_SIZE: return agree(merge, tag, our && their ? ENUMS_ALL_WIDE : 0);
    case TAG_WMMX_ARGS: return our == their ? our : conflict_with(merge, tag, tag);
    case TAG_VIRTUALIZATION: return our | their;
    case TAG_ALIGN_NEEDED:
    case TAG_FP_DENORMAL:
    case TAG_GOT_USE: return strength(their) > strength(our) ? their : our;
    case TAG_RW_DATA:
    case TAG_RO_DATA:
    case TAG_ALIGN_PRESERVED: return their < our ? their : our; /* promises, which all must keep */
    default: return their > our ? their : our;
    }
}

static void merge_tags(struct merge *merge)
{
    merge_float_arguments(merge);
    merge_architecture(merge);
    merge_fpu(merge);
    for (uint32_t tag = TAG_CPU_ARCH; tag < TAG_LIMIT; tag++)
        set(merge, tag, merge_number(merge, tag));

    uint32_t r9 = ours(merge, TAG_R9_USE);
    if (theirs(merge, TAG_RW_DATA) == DATA_FROM_STATIC_BASE && r9 != R9_STATIC_BASE &&
        r9 != R9_UNUSED)
        conflict_with(merge, TAG_RW_DATA, TAG_R9_USE);
    if (!same_text(merge->merged->tags[TAG_CONFORMANCE].text, merge->tags[TAG_CONFORMANCE].text))
        set_text(merge, TAG_CONFORMANCE, NULL);
}

static void take_first(struct merge *merge)
{
    for (uint32_t tag = 0; tag < TAG_LIMIT; tag++) {
        merge->merged->tags[tag] = merge->tags[tag];
        merge->merged->origins[tag] = merge->name;
    }
    if (ours(merge, TAG_FP_ARCH) == 0 && ours(merge, TAG_HARD_FP_USE) == 3)
        set(merge, TAG_HARD_FP_USE, 0); /* an old way to say "as the FPU" */
    merge->merged->has_input = merge->changed = true;
}

static void accept_tag(struct merge *merge, struct attribute attribute)
{
    if (attribute.tag == TAG_OLD_MULTIPROCESSING)
        attribute.tag = TAG_MULTIPROCESSING;
    merge->merged->has_cpu_name |= attribute.tag == TAG_CPU_NAME;
    merge->merged->has_no_defaults |= attribute.tag == TAG_NO_DEFAULTS;

    if (attribute_is_known(attribute.tag))
        merge->tags[attribute.tag] = attribute;
    mismatch_check_alone(merge->options, (struct mismatch_side){merge->name, attribute},
                         merge->diagnostics);
}

static bool read_tags(struct merge *merge, struct bytes contents, enum byte_order order)
{
    for (uint32_t tag = 0; tag < TAG_LIMIT; tag++)
        merge->tags[tag].tag = tag;
    struct attribute_reader reader = attributes_open(contents, order);
    struct attribute attribute;
    while (attributes_next_vendor(&reader))
        while (text_equal(reader.vendor, "aeabi") && attributes_next_scope(&reader))
            while (reader.scope == SCOPE_FILE && attributes_next(&reader, &attribute))
                accept_tag(merge, attribute);
    if (reader.damage)
        report_error(merge->diagnostics, "%s: malformed build attributes: %s", merge->name,
                     reader.damage);
    return !reader.damage;
}

static bool is_settled(const struct arm_attributes *merged, struct bytes contents)
{
    for (uint32_t i = 0; i < merged->settled_count && i < COUNT_OF(merged->settled); i++)
        if (merged->settled[i].size == contents.size &&
            memcmp(merged->settled[i].data, contents.data, contents.size) == 0)
            return true;
    return false;
}

/* The top byte of e_flags is the version of the ABI. Versions 4 and 5 go together. */
static void merge_flags(struct processor *processor, const struct processor_input *input,
                        struct diagnostics *diagnostics)
{
    uint32_t our = processor->elf_flags >> 24, their = input->elf_flags >> 24;
    if (!processor->flags_origin && (input->elf_flags != 0 || input->has_code)) {
        processor->elf_flags = input->elf_flags;
        processor->flags_origin = input->name;
    } else if (input->has_code && our != their && !(our / 2 == 2 && their / 2 == 2) &&
               !processor->options.no_mismatch_errors) {
        struct diagnostic *error =
            report_error(diagnostics, "%s has EABI version %u, but %s has EABI version %u",
                         input->name, their, processor->flags_origin, our);
        diagnostic_cause(error, "they follow different calling conventions");
        diagnostic_fix(error, "compile both with arm-none-eabi-gcc, and without -mabi");
    }
}

void arm_merge_input(struct processor *processor, const struct processor_input *input,
                     struct diagnostics *diagnostics)
{
    if (!processor->attributes)
        processor->attributes = NEW(struct arm_attributes);
    merge_flags(processor, input, diagnostics);

    /* A file without attributes makes no claim, and goes with any other. */
    struct arm_attributes *merged = processor->attributes;
    if (input->attributes.size == 0 || is_settled(merged, input->attributes))
        return;
    struct merge merge = {merged, .name = input->name, &processor->options, diagnostics};
    if (!read_tags(&merge, input->attributes, processor->order))
        return;
    (merged->has_input ? merge_tags : take_first)(&merge);

    if (merge.changed) {
        merged->settled_count = 0;
        architecture_describe(processor, merged->tags);
    } else {
        merged->settled[merged->settled_count++ % COUNT_OF(merged->settled)] = input->attributes;
    }
}

static bool is_written(const struct arm_attributes *merged, uint32_t tag)
{
    if (tag == TAG_NO_DEFAULTS)
        return merged->has_no_defaults;
    if (tag == TAG_CPU_NAME && !merged->has_cpu_name)
        return false;
    return merged->tags[tag].number != 0 || !same_text(merged->tags[tag].text, "");
}

struct bytes arm_finish_merge(struct processor *processor)
{
    if (!processor->attributes)
        processor->attributes = NEW(struct arm_attributes);
    const struct arm_attributes *merged = processor->attributes;
    architecture_describe(processor, merged->tags);

    if (EF_ARM_EABI_VERSION(processor->elf_flags) == EF_ARM_EABI_VER5 &&
        !processor->options.is_partial_link) {
        bool is_hard = merged->tags[TAG_VFP_ARGS].number == ARGS_IN_VFP;
        processor->elf_flags &= ~(uint32_t)(EF_ARM_ABI_FLOAT_HARD | EF_ARM_ABI_FLOAT_SOFT);
        processor->elf_flags |= is_hard ? EF_ARM_ABI_FLOAT_HARD : EF_ARM_ABI_FLOAT_SOFT;
    }
    if (processor->options.be8)
        processor->elf_flags |= EF_ARM_BE8;

    /* Two tags tell how to read the others, so the ABI wants them first. */
    struct attribute list[TAG_LIMIT];
    size_t count = 0;
    if (is_written(merged, TAG_CONFORMANCE))
        list[count++] = merged->tags[TAG_CONFORMANCE];
    if (is_written(merged, TAG_NO_DEFAULTS))
        list[count++] = merged->tags[TAG_NO_DEFAULTS];
    for (uint32_t tag = 0; tag < TAG_LIMIT; tag++)
        if (tag != TAG_CONFORMANCE && tag != TAG_NO_DEFAULTS && is_written(merged, tag))
            list[count++] = merged->tags[tag];
    return count ? attributes_write(list, count, processor->order) : (struct bytes){0};
}
