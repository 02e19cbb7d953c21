/* Build attributes: reading, naming and merging. */
#include "cores.h"

/* Every tag on a line, as `readelf -A` lists them, and then any damage. */
static const char *listing(struct bytes contents)
{
    const char *text = "";
    struct attribute_reader reader = attributes_open(contents, ORDER_LITTLE);
    while (attributes_next_vendor(&reader))
        while (text_equal(reader.vendor, "aeabi") && attributes_next_scope(&reader))
            for (struct attribute tag; attributes_next(&reader, &tag);)
                text = text_format("%s%s: %s\n", text, attribute_name(tag.tag),
                                   attribute_meaning(&tag));
    return reader.damage ? text_format("%s%s", text, reader.damage) : text;
}

static struct bytes sample(void)
{
    return TAGS({TAG_CPU_NAME, 0, "7E-M"}, {TAG_CPU_ARCH, ARCH_V7EM}, {TAG_PROFILE, 'M'},
                {TAG_FP_ARCH, 300}, {TAG_ALIGN_NEEDED, 5}, {TAG_COMPATIBILITY, 1, "gnu"},
                {TAG_NO_DEFAULTS}, {TAG_ALSO_COMPATIBLE_WITH, 0, "\6\13"}, {200, UINT32_MAX});
}

START_TEST(what_is_written_is_read)
{
    ck_assert_str_eq(listing(sample()), "Tag_CPU_name: \"7E-M\"\n"
                                        "Tag_CPU_arch: v7E-M\n"
                                        "Tag_CPU_arch_profile: Microcontroller\n"
                                        "Tag_FP_arch: ??? (300)\n"
                                        "Tag_ABI_align_needed: 8-byte and up to 32-byte extended\n"
                                        "Tag_compatibility: flag = 1, vendor = gnu\n"
                                        "Tag_nodefaults: True\n"
                                        "Tag_also_compatible_with: v6-M\n"
                                        "Tag_unknown_200: 4294967295 (0xffffffff)\n");
}
END_TEST

START_TEST(other_vendors_and_scopes_are_stepped_over)
{
    static const uint8_t bytes[] = "A\12\0\0\0iar\0\377\377"
                                   "\33\0\0\0aeabi\0"
                                   "\2\12\0\0\0\3\4\0\6\2"
                                   "\1\7\0\0\0\6\12";
    struct bytes contents = {bytes, sizeof bytes - 1};
    ck_assert_str_eq(listing(contents), "Tag_CPU_arch: v4T\nTag_CPU_arch: v7\n");

    struct attribute_reader reader = attributes_open(contents, ORDER_LITTLE);
    ck_assert(attributes_next_vendor(&reader) && attributes_next_vendor(&reader));
    ck_assert(attributes_next_scope(&reader) && reader.scope == SCOPE_SECTIONS);
    ck_assert_uint_eq(reader.scope_members.size, 2);
    ck_assert_mem_eq(reader.scope_members.data, "\3\4", 2);
}
END_TEST

struct merged {
    const char *tags, *messages;
    struct processor processor;
};

/* The inputs are named a.o, b.o and so on. */
static struct merged merge_all(struct target_options options, const struct bytes *inputs,
                               size_t count)
{
    struct processor processor = {&arm_target, ORDER_LITTLE, options};
    struct diagnostics diagnostics = {0};
    for (size_t i = 0; i < count; i++) {
        struct processor_input input = {text_format("%c.o", (char)('a' + i)), EF_ARM_EABI_VER5,
                                        inputs[i], true};
        arm_target.merge_input(&processor, &input, &diagnostics);
    }
    const char *tags = listing(arm_target.finish_merge(&processor));
    return (struct merged){tags, messages(&diagnostics), processor};
}

#define MERGE_WITH(options, ...)                                                                   \
    merge_all(options, (struct bytes[]){__VA_ARGS__},                                              \
              sizeof((struct bytes[]){__VA_ARGS__}) / sizeof(struct bytes))
#define MERGE(...) MERGE_WITH(NO_OPTIONS, __VA_ARGS__)
#define assert_has(text, part) ck_assert_msg(strstr(text, part), "no \"%s\" in: %s", part, text)

/* Each copy has a heap block of its own size, so that AddressSanitizer sees a read past its end. */
START_TEST(damage_is_reported_and_never_passed_on)
{
    struct bytes whole = sample();
    for (int round = 0; round < 5000; round++) {
        size_t size = round % 4 ? whole.size : 2 + random_below(whole.size - 2);
        uint8_t *copy = memcpy(malloc(size), whole.data, size);
        if (size == whole.size)
            copy[random_below(size)] = (uint8_t)random_below(256);
        struct merged merged = MERGE(whole, (struct bytes){copy, size});
        if (size < whole.size)
            assert_has(merged.messages, "b.o: malformed build attributes");
        ck_assert(text_ends_with(merged.tags, "\n"));
        free(copy);
    }
}
END_TEST

enum { CONFLICT = -1 };
static const struct {
    uint32_t tag, one, other;
    int wanted;
} pairs[] = {
    {TAG_CPU_ARCH, ARCH_V6SM, ARCH_V7EM, ARCH_V7EM},
    {TAG_CPU_ARCH, ARCH_V6SM, ARCH_V7, ARCH_V7},
    {TAG_CPU_ARCH, ARCH_V6SM, ARCH_V4T, ARCH_V6K},
    {TAG_CPU_ARCH, ARCH_V6KZ, ARCH_V6T2, ARCH_V7},
    {TAG_CPU_ARCH, ARCH_V6KZ, ARCH_V6K, ARCH_V6KZ},
    {TAG_CPU_ARCH, ARCH_V8A, ARCH_V8R, ARCH_V8A},
    {TAG_CPU_ARCH, ARCH_V7EM, ARCH_V81M_MAIN, ARCH_V81M_MAIN},
    {TAG_CPU_ARCH, ARCH_V7, ARCH_V8M_BASE, CONFLICT},
    {TAG_CPU_ARCH, ARCH_V4, ARCH_V6M, CONFLICT},
    {TAG_CPU_ARCH, ARCH_V7, 99, CONFLICT},
    {TAG_PROFILE, 0, 'M', 'M'},
    {TAG_PROFILE, 'S', 'R', 'R'},
    {TAG_PROFILE, 'A', 'M', CONFLICT},
    {TAG_THUMB_ISA, 1, 2, 2},
    {TAG_FP_ARCH, 6, 8, 8},
    {TAG_FP_ARCH, 3, 6, 5},
    {TAG_ALIGN_NEEDED, 1, 2, 1},
    {TAG_ALIGN_PRESERVED, 1, 2, 1},
    {TAG_VIRTUALIZATION, 1, 2, 3},
    {TAG_DIV_USE, 1, 2, 2},
    {TAG_DIV_USE, 0, 1, 1},
    {TAG_ENUM_SIZE, 1, 3, 1},
    {TAG_ENUM_SIZE, 1, 2, CONFLICT},
    {TAG_WCHAR_SIZE, 2, 4, CONFLICT},
    {TAG_R9_USE, 1, 3, 1},
    {TAG_R9_USE, 0, 1, CONFLICT},
    {TAG_WMMX_ARGS, 0, 1, CONFLICT},
};

START_TEST(pairs_merge_alike_in_either_order)
{
    uint32_t tag = pairs[_i].tag;
    struct bytes both[] = {TAGS({tag, pairs[_i].one}), TAGS({tag, pairs[_i].other})};
    for (int first = 0; first < 2; first++) {
        struct merged merged = MERGE(both[first], both[!first]);
        if (pairs[_i].wanted == CONFLICT) {
            assert_has(merged.messages, "b.o ");
            assert_has(merged.messages, ", but a.o ");
        } else {
            ck_assert_str_eq(merged.messages, "");
            ck_assert_str_eq(merged.tags, listing(TAGS({tag, (uint32_t)pairs[_i].wanted})));
        }
    }
}
END_TEST

START_TEST(float_abi_names_the_files_that_use_floats)
{
    struct bytes no_floats = TAGS({TAG_THUMB_ISA, 2}), soft = TAGS({TAG_FP_NUMBER_MODEL, 3});
    struct bytes hard = TAGS({TAG_FP_NUMBER_MODEL, 3}, {TAG_VFP_ARGS, 1});
    struct bytes either = TAGS({TAG_FP_NUMBER_MODEL, 3}, {TAG_VFP_ARGS, 3});

    struct merged merged = MERGE(no_floats, either, hard, no_floats, either);
    ck_assert_str_eq(merged.messages, "");
    ck_assert_uint_eq(merged.processor.elf_flags, 0x05000400);

    merged = MERGE(no_floats, no_floats, soft, soft, soft, hard, hard);
    assert_has(merged.messages,
               "error: f.o uses VFP register arguments (-mfloat-abi=hard), but c.o");
    assert_has(merged.messages, "[float-abi]");
    ck_assert_ptr_null(strstr(merged.messages, "g.o"));

    merged =
        MERGE_WITH(((struct target_options){.be8 = true, .no_mismatch_errors = true}), soft, hard);
    ck_assert_str_eq(merged.messages, "");
    ck_assert_uint_eq(merged.processor.elf_flags, 0x05800200);
}
END_TEST

START_TEST(the_cpu_name_follows_the_architecture)
{
    struct bytes m0 = TAGS({TAG_CPU_NAME, 0, "6S-M"}, {TAG_CPU_ARCH, ARCH_V6SM});
    struct bytes arm7 = TAGS({TAG_CPU_NAME, 0, "4T"}, {TAG_CPU_ARCH, ARCH_V4T});
    struct bytes m3 = TAGS({TAG_CPU_NAME, 0, "7-M"}, {TAG_CPU_ARCH, ARCH_V7});
    struct bytes both = TAGS({TAG_CPU_ARCH, ARCH_V4T}, {TAG_ALSO_COMPATIBLE_WITH, 0, "\6\13"});
    ck_assert_str_eq(MERGE(m0, (struct bytes){0}, m3, m0).tags, listing(m3));
    ck_assert_str_eq(MERGE(m0, arm7).tags, "Tag_CPU_name: \"ARM v6K\"\nTag_CPU_arch: v6K\n");
    ck_assert_str_eq(MERGE(both, m0).tags, listing(m0));
    ck_assert_str_eq(MERGE(both, both).tags, listing(both));
    ck_assert_str_eq(MERGE((struct bytes){0}).tags, "");
}
END_TEST

START_TEST(a_claim_stands_only_if_all_make_it)
{
    struct bytes single =
        TAGS({TAG_CONFORMANCE, 0, "2.09"}, {TAG_FP_ARCH, 6}, {TAG_HARD_FP_USE, 1});
    ck_assert_str_eq(MERGE(single, single, single).tags, listing(single));
    ck_assert_str_eq(MERGE(single, single, single, TAGS({TAG_FP_ARCH, 6}), single).tags,
                     "Tag_FP_arch: VFPv4-D16\n");
}
END_TEST

START_TEST(some_inputs_are_refused_alone)
{
    assert_has(MERGE(TAGS({40, 1})).messages, "a.o: unknown mandatory EABI object attribute 40");
    assert_has(MERGE(TAGS({TAG_COMPATIBILITY, 1, "ARM"})).messages, "'ARM' toolchain");
    ck_assert_str_eq(MERGE(TAGS({80, 1})).messages, "");

    struct processor processor = arm_core(ARM7, NO_OPTIONS);
    struct diagnostics diagnostics = {0};
    arm_target.merge_input(&processor, &(struct processor_input){"data.o"}, &diagnostics);
    ck_assert_uint_eq(diagnostics.error_count, 0);
    arm_target.merge_input(&processor, &(struct processor_input){"old.o", .has_code = true},
                           &diagnostics);
    assert_has(messages(&diagnostics), "old.o has EABI version 0, but a.o has EABI version 5");
}
END_TEST

START_TEST(cores_are_described)
{
    struct processor m0 = arm_core(CORTEX_M0, NO_OPTIONS), m3 = arm_core(CORTEX_M3, NO_OPTIONS);
    struct processor m23 = arm_core(CORTEX_M23, NO_OPTIONS), a9 = arm_core(CORTEX_A9, NO_OPTIONS);
    ck_assert(m0.is_microcontroller && !m0.has_thumb2 && !m0.has_unaligned_access);
    ck_assert(m3.has_thumb2 && m3.has_unaligned_access && !m3.has_security_extension);
    ck_assert(!m23.has_thumb2 && m23.has_movw && m23.has_security_extension);
    ck_assert(!a9.is_microcontroller && a9.has_blx);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_is_written_is_read);
    tcase_add_test(tests, other_vendors_and_scopes_are_stepped_over);
    tcase_add_test(tests, damage_is_reported_and_never_passed_on);
    tcase_add_loop_test(tests, pairs_merge_alike_in_either_order, 0, COUNT_OF(pairs));
    tcase_add_test(tests, float_abi_names_the_files_that_use_floats);
    tcase_add_test(tests, the_cpu_name_follows_the_architecture);
    tcase_add_test(tests, a_claim_stands_only_if_all_make_it);
    tcase_add_test(tests, some_inputs_are_refused_alone);
    tcase_add_test(tests, cores_are_described);
}
