/* Branches that change, veneers, and the other code that the linker writes. */
#include "cores.h"
#include "target/arm/glue.h"

#define THUMB_AT(address)                                                                          \
    {                                                                                              \
        .symbol = (address), .thumb = true, .is_function = true                                    \
    }
#define ARM_AT(address)                                                                            \
    {                                                                                              \
        .symbol = (address), .is_function = true                                                   \
    }
#define LABEL_AT(address)                                                                          \
    {                                                                                              \
        .symbol = (address)                                                                        \
    }
#define WEAK                                                                                       \
    {                                                                                              \
        .is_undefined_weak = true                                                                  \
    }

/* The place is 2 in Thumb code, and 0 in ARM code. */
static const struct {
    enum core core;
    const char *name;
    uint32_t code;
    struct relocation_terms terms;
    enum patch_outcome outcome;
    uint32_t wanted;
} patches[] = {
    {CORTEX_M3, "THM_CALL", 0xf7fffffe, THUMB_AT(0x100), PATCH_DONE, 0xf000f87d},
    {CORTEX_M3, "THM_CALL", 0xf7fffffe, ARM_AT(0x100), PATCH_DONE, 0xf000f87d},
    {CORTEX_A9, "THM_CALL", 0xf7fffffe, ARM_AT(0x100), PATCH_SWITCHES_STATE, 0xf000e87e},
    {CORTEX_A9, "THM_CALL", 0xf7ffeffe, THUMB_AT(0x100), PATCH_SWITCHES_STATE, 0xf000f87d},
    {CORTEX_A9, "THM_CALL", 0xf7fffffe, LABEL_AT(0x100), PATCH_DONE, 0xf000f87d},
    {CORTEX_A9, "CALL", 0xebfffffe, THUMB_AT(0x102), PATCH_SWITCHES_STATE, 0xfb00003e},
    {CORTEX_A9, "CALL", 0xfafffffe, ARM_AT(0x100), PATCH_SWITCHES_STATE, 0xeb00003e},
    {CORTEX_A9, "JUMP24", 0x0afffffe, ARM_AT(0x100), PATCH_DONE, 0x0a00003e},
    {CORTEX_M3, "THM_CALL", 0xf7fffffe, WEAK, PATCH_SKIPS_CALL, 0xf3af8000},
    {CORTEX_M23, "THM_JUMP24", 0xf7ffbffe, WEAK, PATCH_SKIPS_CALL, 0xe000bf00},
    {CORTEX_M3, "THM_JUMP19", 0xf43faffe, WEAK, PATCH_DONE, 0xf43faffd},
    {ARM7, "JUMP24", 0x1afffffe, WEAK, PATCH_SKIPS_CALL, 0x11a00000},
    {CORTEX_A9, "CALL", 0xfafffffe, WEAK, PATCH_SKIPS_CALL, 0xe320f000},
    {CORTEX_A9, "JUMP24", 0xeafffffe, THUMB_AT(0x100), PATCH_WRONG_STATE},
    {ARM7, "CALL", 0xebfffffe, THUMB_AT(0x100), PATCH_WRONG_STATE},
    {ARM7, "THM_CALL", 0xf7fffffe, THUMB_AT(0x400006), PATCH_OUT_OF_REACH},
    {CORTEX_M0, "THM_CALL", 0xf7fffffe, THUMB_AT(0x1000004), PATCH_DONE, 0xf3ffd7ff},
    {CORTEX_M0, "THM_CALL", 0xf7fffffe, THUMB_AT(0x1000006), PATCH_OUT_OF_REACH},
};

START_TEST(branches_are_patched)
{
    struct processor processor = arm_core(patches[_i].core, NO_OPTIONS);
    const struct relocation_type *row = arm_row(patches[_i].name);
    struct relocation_terms terms = patches[_i].terms;
    terms.place = row->field->unit == 2 ? 2 : 0;
    uint32_t code = patches[_i].code;
    ck_assert_int_eq(patch_code(&processor, row, terms, &code), patches[_i].outcome);
    if (patches[_i].outcome < PATCH_OUT_OF_REACH)
        ck_assert_uint_eq(code, patches[_i].wanted);
}
END_TEST

static const char *hex(const uint8_t *bytes, size_t size)
{
    const char *text = "";
    for (size_t i = 0; i < size; i++)
        text = text_format("%s%02x", text, bytes[i]);
    return text;
}

enum { FAR = 0x20000000, PIC = 1, EXECUTE_ONLY = 2, USE_BLX = 4, NO_FIX = 8 };

/* The branch is at 0 and the veneer at 8. */
static const struct {
    enum core core;
    unsigned flags;
    const char *name;
    struct relocation_terms terms;
    const char *wanted;
} veneers[] = {
    {CORTEX_M3, 0, "THM_CALL", THUMB_AT(0x1000000), "none"},
    {CORTEX_M3, 0, "THM_CALL", THUMB_AT(0x1000002), "_veneer 5ff800f003000001"},
    {CORTEX_M3, 0, "THM_JUMP19", THUMB_AT(0x100002), "none"},
    {CORTEX_M3, 0, "THM_CALL", LABEL_AT(FAR), "_veneer 5ff800f001000020"},
    {CORTEX_M0, 0, "THM_CALL", THUMB_AT(FAR), "_veneer 01b40248844601bc604700bf01000020"},
    {CORTEX_M3, PIC, "THM_CALL", THUMB_AT(FAR), "_veneer 01b40248fc46844401bc6047f1ffff1f"},
    {CORTEX_M23, EXECUTE_ONLY, "THM_JUMP24", THUMB_AT(FAR), "_veneer 40f2010cc2f2000c6047"},
    {CORTEX_A9, 0, "THM_CALL", ARM_AT(0x100), "none"},
    {CORTEX_A9, 0, "THM_CALL", ARM_AT(FAR), "_from_thumb 04f01fe500000020"},
    {CORTEX_A9, 0, "THM_JUMP24", ARM_AT(0x100), "_from_thumb 7847fde73b0000ea"},
    {CORTEX_A9, PIC, "CALL", ARM_AT(FAR), "_veneer 00c09fe50cf08fe0ecffff1f"},
    {ARM7, 0, "CALL", THUMB_AT(0x100), "_from_arm 00c09fe51cff2fe101010000"},
    {ARM7, USE_BLX, "CALL", THUMB_AT(0x100), "none"},
    {ARM7, NO_FIX, "CALL", THUMB_AT(0x100), "_from_arm 00c09fe51cff2fe101010000"},
    {ARM9, NO_FIX, "CALL", THUMB_AT(0x100), "none"},
    {ARM9, 0, "THM_CALL", ARM_AT(FAR), "_from_thumb 7847fde704f01fe500000020"},
    {ARM7, PIC, "THM_CALL", ARM_AT(0x100), "_from_thumb 7847fde700c09fe50ff08ce0e8000000"},
    {ARM7, 0, "THM_CALL", THUMB_AT(FAR), "_veneer 7847fde700c09fe51cff2fe101000020"},
};

START_TEST(veneers_have_gnu_lds_bytes)
{
    unsigned flags = veneers[_i].flags;
    struct target_options options = {
        .use_blx = flags & USE_BLX, .no_fix_arm1176 = flags & NO_FIX, .pic_veneers = flags & PIC};
    struct processor processor = arm_core(veneers[_i].core, options);
    const struct relocation_type *row = arm_row(veneers[_i].name);
    struct relocation_terms terms = veneers[_i].terms;
    terms.addend = row->field->unit == 2 ? -4 : -8;

    uint8_t bytes[32] = {0};
    const char *found = "none";
    struct veneer_choice choice =
        arm_target.choose_veneer(&processor, row, &terms, flags & EXECUTE_ONLY);
    if (choice.type) {
        arm_target.write_veneer(&processor, choice.type, bytes, 8, terms.symbol | terms.thumb);
        found = text_format("%s %s", choice.name_suffix, hex(bytes, choice.type->size));
    }
    ck_assert_str_eq(found, veneers[_i].wanted);

    terms.addend += 8; /* a branch into the middle of a function */
    ck_assert_ptr_null(arm_target.choose_veneer(&processor, row, &terms, false).type);
}
END_TEST

/* Any branch either gets there by itself, or can enter its veneer, which the core can run. */
START_TEST(every_branch_arrives)
{
    const char *names[] = {"THM_CALL", "THM_JUMP24", "THM_JUMP19", "CALL", "JUMP24"};
    const uint32_t codes[] = {0xf7fffffe, 0xf7ffbffe, 0xf43faffe, 0xebfffffe, 0xeafffffe};
    for (int round = 0; round < 20000; round++) {
        struct processor processor = arm_core(
            random_below(CORE_COUNT), (struct target_options){.pic_veneers = random_below(2)});
        unsigned kind = random_below(processor.is_microcontroller ? 3 : 5);
        const struct relocation_type *row = arm_row(names[kind]);
        uint32_t distance = (1U << (20 + random_below(6))) + 4 * random_below(5) - 8;
        struct relocation_terms terms = {random_below(2) ? distance : -distance, kind < 3 ? -4 : -8,
                                         kind < 3 ? 2 * random_below(2) : 0, random_below(2), true};

        const struct veneer_type *veneer =
            arm_target.choose_veneer(&processor, row, &terms, random_below(2)).type;
        if (veneer) {
            terms.symbol = 8;
            terms.thumb = veneer->starts_in_thumb;
            ck_assert_int_eq(veneer->marks[0].kind, terms.thumb ? 't' : 'a');
            for (int i = 0; processor.is_microcontroller && veneer->marks[i].kind; i++)
                ck_assert_int_ne(veneer->marks[i].kind, 'a');
        }
        uint32_t code = codes[kind];
        ck_assert_int_lt(patch_code(&processor, row, terms, &code), PATCH_OUT_OF_REACH);
    }
}
END_TEST

START_TEST(secure_gateways)
{
    uint8_t bytes[SECURE_GATEWAY_SIZE];
    ck_assert(arm_write_secure_gateway(bytes, ORDER_LITTLE, 0x100, 0x201));
    ck_assert_str_eq(hex(bytes, sizeof bytes), "7fe97fe900f07cb8");
    ck_assert(!arm_write_secure_gateway(bytes, ORDER_LITTLE, 0x100, FAR));
}
END_TEST

START_TEST(bx_for_armv4)
{
    uint8_t bytes[V4BX_VENEER_SIZE];
    arm_write_v4bx_veneer(bytes, ORDER_BIG, 3);
    ck_assert_str_eq(hex(bytes, sizeof bytes), "e313000101a0f003e12fff13");

    store32(bytes, ORDER_BIG, 0x112fff13); /* bxne r3 */
    ck_assert_uint_eq(arm_v4bx_register(bytes, ORDER_BIG), 3);
    ck_assert(arm_write_v4bx_branch(bytes, ORDER_BIG, 0, 0x10));
    ck_assert_str_eq(hex(bytes, 4), "1a000002");
    ck_assert(!arm_write_v4bx_branch(bytes, ORDER_BIG, 0, FAR));

    store32(bytes, ORDER_BIG, 0xe12fff1f); /* bx pc */
    ck_assert(arm_write_v4bx_branch(bytes, ORDER_BIG, 0, FAR));
    ck_assert_str_eq(hex(bytes, 4), "e1a0f00f");
}
END_TEST

START_TEST(be8_swaps_whole_instructions)
{
    uint8_t bytes[] = {1, 2, 3, 4, 5, 6, 7};
    arm_swap_be8(bytes, sizeof bytes, 'd');
    ck_assert_str_eq(hex(bytes, sizeof bytes), "01020304050607");
    arm_swap_be8(bytes, sizeof bytes, 'a');
    ck_assert_str_eq(hex(bytes, sizeof bytes), "04030201050607");
    arm_swap_be8(bytes, sizeof bytes, 't');
    ck_assert_str_eq(hex(bytes, sizeof bytes), "03040102060507");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, branches_are_patched, 0, COUNT_OF(patches));
    tcase_add_loop_test(tests, veneers_have_gnu_lds_bytes, 0, COUNT_OF(veneers));
    tcase_add_test(tests, every_branch_arrives);
    tcase_add_test(tests, secure_gateways);
    tcase_add_test(tests, bx_for_armv4);
    tcase_add_test(tests, be8_swaps_whole_instructions);
}
