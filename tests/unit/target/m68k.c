/* The m68k target. */
#include "cores.h"

static const struct {
    uint32_t one, other, wanted;
    const char *message;
} pairs[] = {
    {0x01, 0x23, 0x23},
    {0x23, 0x26, 0x26},
    {0x02, 0x8065, 0x8065},
    {0, EF_CPU32, EF_CPU32},
    {0x23, 0x8065, 0, "b.o is for ColdFire ISA B with EMAC, but a.o is for ColdFire ISA A+"},
    {0x12, 0x22, 0, "a.o is for ColdFire ISA A with MAC"},
    {0x02, 0x1000000, 0, "b.o is for the 68000"},
    {0x1000000, EF_CPU32, 0, "b.o is for CPU32"},
};

START_TEST(flags_are_merged)
{
    struct processor processor = {&m68k_target, ORDER_BIG};
    struct diagnostics diagnostics = {0};
    m68k_target.merge_input(&processor, &(struct processor_input){"a.o", pairs[_i].one},
                            &diagnostics);
    m68k_target.merge_input(&processor, &(struct processor_input){"b.o", pairs[_i].other},
                            &diagnostics);
    ck_assert_uint_eq(m68k_target.finish_merge(&processor).size, 0);
    if (pairs[_i].message)
        ck_assert_ptr_nonnull(strstr(messages(&diagnostics), pairs[_i].message));
    else
        ck_assert(diagnostics.error_count == 0 && processor.elf_flags == pairs[_i].wanted);
}
END_TEST

START_TEST(fields_are_overwritten_big_end_first)
{
    struct processor processor = {&m68k_target, ORDER_BIG};
    struct relocation_terms terms = {.symbol = 0xffff8000, .addend = 0x10, .place = 0x400};
    uint8_t place[] = {1, 2, 3};
    struct patch patch =
        relocation_apply(&processor, target_relocation(&processor, R_68K_16), &terms, place);
    ck_assert_int_eq(patch.outcome, PATCH_DONE);
    ck_assert_mem_eq(place, "\x80\x10\3", 3);

    patch = relocation_apply(&processor, target_relocation(&processor, R_68K_PC16), &terms, place);
    ck_assert_int_eq(patch.outcome, PATCH_OUT_OF_REACH);
    ck_assert_int_eq(target_relocation(&processor, R_68K_GOT16O)->formula, FORMULA_UNSUPPORTED);
}
END_TEST

START_TEST(vectors_have_names)
{
    ck_assert_str_eq(m68k_target.vector_name(2), "access error");
    ck_assert_str_eq(m68k_target.vector_name(6), "reserved");
    ck_assert_str_eq(m68k_target.vector_name(31), "level 7 autovector");
    ck_assert_str_eq(m68k_target.vector_name(47), "TRAP #15");
    ck_assert_str_eq(m68k_target.vector_name(77), "IRQ 13");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, flags_are_merged, 0, COUNT_OF(pairs));
    tcase_add_test(tests, fields_are_overwritten_big_end_first);
    tcase_add_test(tests, vectors_have_names);
}
