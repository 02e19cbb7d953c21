/* Formulas and fields: properties that hold for every row, and encodings from the manuals. */
#include "cores.h"

static uint32_t random_word(void)
{
    return random_below(0x10000) << 16 | random_below(0x10000);
}

static void for_each_field(void (*check)(const struct relocation_type *, enum byte_order))
{
    const struct target *targets[] = {&arm_target, &m68k_target};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        for (uint32_t type = 0; type < targets[i]->relocation_count; type++)
            for (int round = 0; round < 200 && targets[i]->relocations[type].formula > FORMULA_NONE;
                 round++)
                check(&targets[i]->relocations[type], round % 2 ? ORDER_BIG : ORDER_LITTLE);
}

/* Random bytes, but no ARM BLX, whose field is one bit wider. */
static void random_code(const struct field *field, uint8_t *place, enum byte_order order)
{
    store32(place, order, random_word() & (field->unit == 4 ? ~0x10000000U : ~0U));
}

static void check_mask(const struct relocation_type *row, enum byte_order order)
{
    const struct field *field = row->field;
    uint8_t before[4], after[4];
    random_code(field, before, order);
    memcpy(after, before, 4);
    field->write(after, order, random_word());
    field_pack(field, after, order, (int32_t)random_word() >> random_below(32));
    uint32_t changed = code_load(field, before, order) ^ code_load(field, after, order);
    ck_assert_msg((changed & ~field->mask) == 0, "%s changed %08x", row->name, changed);
    ck_assert_mem_eq(before + field->size, after + field->size, 4 - field->size);
}

START_TEST(only_the_mask_is_written)
{
    for_each_field(check_mask);
}
END_TEST

static void check_round_trip(const struct relocation_type *row, enum byte_order order)
{
    uint8_t one[4], other[4];
    random_code(row->field, one, order);
    random_code(row->field, other, order);
    /* A rotation of 1 to 3 wraps round the word, which no group does. */
    if (strstr(row->name, "R_ARM_ALU"))
        store32(one, order, load32(one, order) | 0x400);
    int32_t addend = row->field->read(one, order);
    ck_assert_msg(relocation_store_addend(row, other, order, addend), "%s: %d", row->name, addend);
    ck_assert_int_eq(row->field->read(other, order), addend);
}

START_TEST(an_addend_that_was_read_can_be_stored)
{
    for_each_field(check_round_trip);
    uint8_t place[4] = {0};
    ck_assert(!relocation_store_addend(arm_row("THM_MOVT_ABS"), place, ORDER_LITTLE, 0x8000));
    ck_assert(relocation_store_addend(arm_row("NONE"), place, ORDER_LITTLE, 8));
}
END_TEST

static void check_reach(const struct relocation_type *row, enum byte_order order)
{
    const struct field *field = row->field;
    uint8_t place[4] = {0};
    if (field->lowest == field->highest)
        return;
    ck_assert_int_eq(field_pack(field, place, order, (int32_t)field->lowest), PATCH_DONE);
    ck_assert_int_eq(field_pack(field, place, order, (int32_t)field->highest), PATCH_DONE);
    ck_assert_int_eq(field_pack(field, place, order, (int32_t)field->lowest - 1),
                     PATCH_OUT_OF_REACH);
    ck_assert_int_eq(field_pack(field, place, order, (int32_t)field->highest + 1),
                     PATCH_OUT_OF_REACH);
}

START_TEST(the_reach_ends_where_the_row_says)
{
    for_each_field(check_reach);
}
END_TEST

/* What the processor adds up from two ADDs or SUBs and a load must be the distance. */
START_TEST(groups_add_up)
{
    const char *names[] = {"ALU_PC_G0_NC", "ALU_PC_G1_NC", "LDR_PC_G2"};
    for (int round = 0; round < 5000; round++) {
        int32_t distance = (int32_t)random_word() >> (5 + random_below(27)), sum = 0;
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            const struct field *field = arm_row(names[i])->field;
            uint8_t place[4] = {0};
            ck_assert_int_eq(field_pack(field, place, ORDER_LITTLE, distance), PATCH_DONE);
            sum += field->read(place, ORDER_LITTLE);
        }
        ck_assert_int_eq(sum, distance);
    }
}
END_TEST

enum { REFUSED = 1 };
static const struct {
    const char *name;
    uint32_t code, symbol, wanted; /* the place is 0x1002 in Thumb code, and 0x1000 in ARM code */
} examples[] = {
    {"PREL31", 0x80000000, 0x0ff0, 0xfffffff0},
    {"THM_MOVW_ABS_NC", 0xf2400000, 0x12349abc, 0xf64920bc},
    {"THM_MOVT_ABS", 0xf6cf70fc, 0x20000000, 0xf6c170ff}, /* the addend -4 borrows */
    {"MOVW_ABS_NC", 0xe3000000, 0x12345678, 0xe3050678},
    {"MOVT_ABS", 0xe3400000, 0x12345678, 0xe3410234},
    {"THM_ALU_ABS_G2_NC", 0x3001, 0x12ffffff, 0x3000},
    {"THM_PC8", 0x48ff, 0x1010, 0x4803},
    {"THM_PC8", 0x48ff, 0x1012, REFUSED},
    {"THM_PC8", 0x48ff, 0x0ff0, REFUSED},
    {"THM_PC12", 0xf85f0004, 0x1010, 0xf8df000c},
    {"THM_PC12", 0xf85f0004, 0x0ff0, 0xf85f0014},
    {"THM_ALU_PREL_11_0", 0xf2af0004, 0x1904, 0xf60f1000},
    {"THM_JUMP6", 0xb3f0, 0x1048, 0xb308},
    {"THM_JUMP8", 0xd0fe, 0x1010, 0xd005},
    {"THM_JUMP11", 0xe7fe, 0x0ff0, 0xe7f5},
    {"THM_ABS5", 0x6840, 0x20, 0x6a40},
    {"ABS12", 0xe5910004, 0x120, 0xe5910124},
    {"THM_BF16", 0xf0dfe7ff, 0x2008, 0xf0c1e801},
    {"ALU_PC_G0", 0xe24f0008, 0x1408, 0xe28f0e40},
    {"ALU_PC_G0", 0xe24f0008, 0x1409, REFUSED},
    {"LDRS_PC_G0", 0xe15f00b8, 0x1050, 0xe1df04b8},
    {"LDRS_PC_G0", 0xe15f00b8, 0x1108, REFUSED},
    {"LDC_PC_G0", 0xed1f0a02, 0x0ff0, 0xed1f0a06},
    {"LDC_PC_G0", 0xed1f0a02, 0x0ff2, REFUSED},
};

START_TEST(known_encodings)
{
    struct processor processor = arm_core(CORTEX_A9, NO_OPTIONS);
    const struct relocation_type *row = arm_row(examples[_i].name);
    struct relocation_terms terms = {examples[_i].symbol,
                                     .place = row->field->unit == 2 ? 0x1002 : 0x1000};
    uint32_t code = examples[_i].code;
    if (patch_code(&processor, row, terms, &code) >= PATCH_OUT_OF_REACH)
        code = REFUSED;
    ck_assert_msg(code == examples[_i].wanted, "%s gave %08x", row->name, code);
}
END_TEST

/* Each letter has a digit of its own, so that the text can be worked out and compared. */
static int32_t evaluate_text(const char *text)
{
    static const struct {
        const char *letters;
        int32_t value;
    } words[] = {{"GOT_ORG", 0x20000}, {"GOT(S)", 0x300000},
                 {"TLS", 0x4000000},   {"tp", 0x50000000},
                 {"(P & ~3)", 0x600},  {"P", 0x602},
                 {"S", 0x70},          {"A", 8},
                 {"B", 0x9000},        {"T", 1}};
    int32_t sum = 0, sign = 1;
    for (; *text; text++) {
        sign = *text == '-' ? -1 : sign;
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (text_starts_with(text, words[i].letters)) {
                sum += sign * words[i].value;
                text += strlen(words[i].letters) - 1;
                break;
            }
    }
    return sum;
}

START_TEST(a_formula_does_what_its_text_says)
{
    struct relocation_terms terms = {0x70,    8,        0x602,      true,     .static_base = 0x9000,
                                     0x20000, 0x300000, 0x50000000, 0x4000000};
    for (enum formula formula = FORMULA_UNSUPPORTED; formula <= FORMULA_FROM_TLS_BLOCK; formula++)
        for (int thumb = 0; thumb <= (formula < FORMULA_FROM_THREAD); thumb++) {
            struct relocation_type row = {.formula = formula, .uses_thumb_bit = thumb};
            ck_assert_int_eq(relocation_evaluate(&row, &terms),
                             evaluate_text(relocation_formula_text(&row)));
        }
}
END_TEST

START_TEST(options_pick_rows)
{
    struct processor plain = arm_core(ARM7, NO_OPTIONS);
    ck_assert_int_eq(target_relocation(&plain, R_ARM_TARGET1)->formula, FORMULA_ABSOLUTE);
    ck_assert_int_eq(target_relocation(&plain, R_ARM_TARGET2)->formula, FORMULA_PC_RELATIVE);
    ck_assert_int_eq(target_relocation(&plain, R_ARM_V4BX)->field->size, 0);
    ck_assert_int_eq(target_relocation(&plain, R_ARM_SBREL32)->formula, FORMULA_UNSUPPORTED);
    ck_assert_int_eq(target_relocation(&plain, 1000)->formula, FORMULA_UNSUPPORTED);

    struct processor other =
        arm_core(ARM7, (struct target_options){true, TARGET2_GOT_RELATIVE, V4BX_TO_MOV});
    ck_assert_int_eq(target_relocation(&other, R_ARM_TARGET1)->formula, FORMULA_PC_RELATIVE);
    ck_assert_int_eq(target_relocation(&other, R_ARM_TARGET2)->slot, SLOT_ADDRESS);
    uint32_t code = 0x112fff13; /* bxne r3 */
    patch_code(&other, target_relocation(&other, R_ARM_V4BX), (struct relocation_terms){0}, &code);
    ck_assert_uint_eq(code, 0x11a0f003);
}
END_TEST

START_TEST(targets_are_found_by_machine)
{
    ck_assert(target_for_machine(EM_ARM) == &arm_target &&
              target_for_machine(EM_68K) == &m68k_target);
    ck_assert_ptr_null(target_for_machine(EM_X86_64));
    ck_assert_str_eq(target_machine_name(EM_X86_64), "x86-64");
    ck_assert_str_eq(target_machine_name(9999), "machine 9999");
    for (uint16_t machine = 0; machine < EM_NUM; machine++)
        for (uint16_t other = 0; other < machine; other += 7)
            ck_assert_str_ne(target_machine_name(machine), target_machine_name(other));
    ck_assert_str_eq(arm_target.vector_name(3), "HardFault");
    ck_assert_str_eq(arm_target.vector_name(15), "SysTick");
    ck_assert_str_eq(arm_target.vector_name(19), "IRQ 3");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_mask_is_written);
    tcase_add_test(tests, an_addend_that_was_read_can_be_stored);
    tcase_add_test(tests, the_reach_ends_where_the_row_says);
    tcase_add_test(tests, groups_add_up);
    tcase_add_loop_test(tests, known_encodings, 0, COUNT_OF(examples));
    tcase_add_test(tests, a_formula_does_what_its_text_says);
    tcase_add_test(tests, options_pick_rows);
    tcase_add_test(tests, targets_are_found_by_machine);
}
