/* IAR's dialect: the GNU script that each construct becomes, and the refusals. */
#include <sys/stat.h>

#include "scripts.h"

#define MEMORY                                                                                     \
    "define memory m with size = 4G; define region ROM = m:[from 0 size 64K];"                     \
    "define region RAM = m:[from 0x20000000 to 0x20001fff];\n"
#define USUAL MEMORY "initialize by copy { rw }; place in ROM { ro }; place in RAM { rw };\n"

static script_input_vector program(void)
{
    script_input_vector inputs = {0};
    add_section(&inputs, "main.o",
                (struct script_input_section){".vectors", SHT_PROGBITS, CONSTANTS, 64, 4});
    add_section(&inputs, "main.o",
                (struct script_input_section){".text", SHT_PROGBITS, CODE, 2000, 2});
    add_section(&inputs, "main.o",
                (struct script_input_section){".data", SHT_PROGBITS, VARIABLES, 6, 2});
    add_section(&inputs, "main.o",
                (struct script_input_section){".bss.x", SHT_NOBITS, VARIABLES, 8, 8});
    add_section(&inputs, "main.o", (struct script_input_section){"STACK", SHT_PROGBITS, 0, 0, 0});
    add_section(&inputs, "fast.o",
                (struct script_input_section){".text.f", SHT_PROGBITS, CODE, 16, 4});
    add_section(&inputs, "fast.o",
                (struct script_input_section){".ARM.exidx.text.f", SHT_ARM_EXIDX, CONSTANTS, 8, 4});
    add_section(&inputs, "fast.o",
                (struct script_input_section){".noinit", SHT_PROGBITS, VARIABLES, 4, 4});
    add_section(&inputs, "fast.o",
                (struct script_input_section){".init_array", SHT_INIT_ARRAY, VARIABLES, 4, 4});
    return inputs;
}

static bool is_wanted(const void *wanted, const char *name)
{
    return text_equal(wanted, name);
}

static const char *icf(const char *path, const char *text)
{
    struct script_context context = {.is_wanted = is_wanted, .link = ".noinit$$Length"};
    return outcome_in(context, source_from_text(path, text), program());
}

static const struct example examples[] = {
    {USUAL, "ENTRY(__iar_program_start) EXTERN(__vector_table)...*(.text .text.*)...*(.vectors)"
            "...__exidx_start...KEEP(*(.init_array))...LONG(LOADADDR(.data))...} > RAM AT > ROM"},
    {USUAL, "PROVIDE(.noinit$$Base = .);...PROVIDE(.noinit$$Length ="},
    {USUAL "do not initialize { section .noinit };", ".noinit (NOLOAD) : {...*(.noinit .noinit.*)"},
    {USUAL "initialize by copy { ro code object fast.o };",
     ".text : { EXCLUDE_FILE(:fast.o) *(.text .text.*) }....data :...*(.text .text.*)"},
    {USUAL "place in RAM { section .text.f };", ".text.f : AT(ADDR(.text.f)) { *(.text.f) } > RAM"},
    {MEMORY "place in ROM { ro }; place in RAM { rw }; initialize by copy { rw } except { object "
            "fast.o };",
     ".data_2 : AT(ADDR(.data_2)) {...*(.noinit .noinit.*)"},
    {USUAL "keep { object fast.o };",
     "KEEP(EXCLUDE_FILE(:main.o) *(.text .text.*)) *(.text .text.*)"},
    {USUAL "keep { section .sum }; place at end of ROM { section .sum };", "KEEP(*(.sum))"},

    /* Addresses */
    {USUAL "place at address m:0x400 { section .vectors };", ".vectors 0x400 :....text :"},
    {USUAL "place at address m:0x4000 { section .vectors };",
     ".text :....data :....vectors 0x4000"},
    {USUAL "place at address 0x90000 { section .vectors, section .text.f };",
     ".vectors 0x90000 :...} .text.f ALIGN(ADDR(.vectors) + SIZEOF(.vectors), 4) :"},
    {USUAL "place at end of ROM { section .vectors };",
     ".vectors ORIGIN(ROM) + LENGTH(ROM) - SIZEOF(.vectors) & ~3 :"},
    {USUAL "place at end of RAM { block STACK with size = 256, alignment = 8 { } };",
     "STACK_2 ORIGIN(RAM) + LENGTH(RAM) - 256 (NOLOAD) : ALIGN(8) { STACK$$Base = .; . = . + 256;"},
    {MEMORY "initialize by copy { rw }; place in RAM { ro, rw };",
     ".data : AT(.data$$Image)....images (NOLOAD)....data$$Image = .; . = . + SIZEOF(.data);"},
    {MEMORY
     "initialize by copy { rw }; place in RAM { rw }; place in ROM { last section .vectors, ro };",
     ".text :...AT > ROM....vectors :"},
    {USUAL "define region TOP = RAM - [from 0x20000000 size 4K]; place in TOP { zi };",
     ".bss ALIGN(MAX(ORIGIN(TOP), ADDR(.data) + SIZEOF(.data)), 8) (NOLOAD)"},
    {MEMORY "place in [from 0 size 256] | [from 4K size 4K] { ro }; place in RAM { rw };",
     "region_2 (rx) : ORIGIN = 0x1000...*(.text .text.*) } > region_2"},

    /* Blocks */
    {MEMORY
     "initialize by copy { rw }; place in ROM { ro }; place in RAM { block ALL };"
     "define block ALL with size = 1K { rw, block HEAP }; define block HEAP with size = 16 { };",
     "ALL : ALIGN(4) { ALL$$Base = .;...AT > ROM ALL.bss ALIGN(ADDR(ALL) + SIZEOF(ALL), 8) (NOLOAD)"
     "...ALL.noinit...HEAP$$Limit = .; ASSERT(. - ALL$$Base <= 0x400,...ALL$$Limit = .;"},

    /* Values */
    {USUAL "define exported symbol x = min(3, 0x1'0, 2) + max(-1, 010) + (1M >> 20) + true;",
     "x = 12;"},
    {USUAL "define exported symbol x = (7 ^ 2) % 3 + (-8 / 2 < 0) + (~0 & 4 | 1) + (1 <= 1) * 2;",
     "x = 10;"},
    {USUAL
     "define exported symbol x = isdefinedsymbol(y) && y > 0 ? y : size(ROM & [from 1K size 1G]);",
     "x = 0xfc00;"},
    {USUAL "if (0) { any { thing } } else if (1) { define symbol x = 1; } else { } export x;",
     "x = 1;"},
};

static const struct example mistakes[] = {
    {USUAL "initialize manually { rw };", "t.icf:3: error: `initialize manually' is not supported"},
    {USUAL "initialize by copy { ro };", "`initialize by copy { readonly }' is not supported"},
    {USUAL "define section s { };", "`define section' is not supported"},
    {USUAL "define image symbol s;", "`define image symbol' is not supported"},
    {USUAL "keep { ro } except { rw } except { zi };", "`except' is not supported with"},
    {USUAL "keep symbol f;", "`symbol' is not supported"},
    {USUAL "initialize by copy with simple ranges { rw };", "`simple ranges' is not supported"},
    {USUAL "check that 1;", "`check that' is not supported"},
    {USUAL "reserve region \"x\" = ROM;", "`reserve region' is not supported"},
    {USUAL "place in RAM { midway block B };", "`midway' is not supported"},
    {USUAL "define region R = [from 0 size 4 repeat 2];", "`repeat' is not supported"},
    {USUAL "define block B with expanding size { };", "`expanding size' is not supported"},
    {USUAL "define symbol x = aligndown(1, 2);", "`aligndown' is not supported"},
    {USUAL "define symbol x = 1; define symbol x = 2;", "`x' is defined twice"},
    {USUAL "define symbol x = y;", "`y' is not a known constant"},
    {USUAL "define symbol x = 1 / 0;", "division by zero"},
    {USUAL "define symbol x = 4KB;", "`4KB' is not a number"},
    {USUAL "define symbol x = start([]);", "an empty region has no start"},
    {USUAL "export symbol x;", "no symbol named `x'"},
    {USUAL "define region R = n:[];", "no `define memory n'"},
    {USUAL "define region R = [from 8 to 4];", "ends before it starts"},
    {USUAL "define region R = [from 8 size 4G];", "past the 4G"},
    {USUAL "define block B with alignment = 3 { };", "power of two"},
    {USUAL "place in RAM { block B };", "no block named `B'"},
    {USUAL "define block B { block B }; place in RAM { block B };", "placed twice"},
    {USUAL "place at address 4 { block B with alignment = 8 { } };", "a multiple of 8"},
    {USUAL "place in [] { section .vectors };", "the region is empty"},
    {MEMORY "place in ROM { ro };", "no `place' directive takes section .data of main.o"},
    {MEMORY "place in RAM { rw };", "no `place' directive takes `readonly'"},
};

START_TEST(each_mistake)
{
    assert_holds(icf("t.icf", mistakes[_i].script), mistakes[_i].wanted);
}
END_TEST

START_TEST(each_example)
{
    assert_gives(icf("t.icf", examples[_i].script), examples[_i].wanted);
}
END_TEST

START_TEST(includes_look_beside_their_script)
{
    ck_assert_int_eq(mkdir("board", 0700), 0);
    write_file("board/chip.icf", "\n\nplace anywhere");
    assert_holds(icf("board/T.ICF", "include \"chip.icf\";"), "board/chip.icf:3: error");
    assert_holds(icf("t.icf", "include \"board\\chip.icf\";"), "board/chip.icf:3: error");
}
END_TEST

START_TEST(sizes_have_limits)
{
    assert_holds(icf("t.icf", repeating("", "if (1) {", 100000, "")), "more than 1000");
    assert_holds(icf("t.icf", repeating("define region R = ", "(", 100000, "")), "more than 1000");
    assert_holds(icf("t.icf", repeating("keep {", "ro,", 100000, "")), "at most 1000 selectors");
}
END_TEST

START_TEST(damaged_scripts_are_read_or_refused)
{
    for (int round = 0; round < 3000; round++) {
        char *text = text_format("%s", examples[random_below(COUNT_OF(examples))].script);
        size_t length = strlen(text), at = random_below(length);
        if (random_below(2))
            text[at] = "019K{};,- "[random_below(10)];
        else /* a whole directive goes */
            for (at += strcspn(text + at, ";"); at < length && text[++at] && text[at] != ';';)
                text[at] = ' ';
        const char *said = icf("t.icf", text);
        ck_assert_msg(text_starts_with(said, "t.icf") || strstr(said, "SECTIONS"), "%s", text);
        arena_release();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_scratch_folder, remove_scratch_folder);
    tcase_add_loop_test(tests, each_mistake, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, each_example, 0, COUNT_OF(examples));
    tcase_add_test(tests, includes_look_beside_their_script);
    tcase_add_test(tests, sizes_have_limits);
    tcase_add_test(tests, damaged_scripts_are_read_or_refused);
}
