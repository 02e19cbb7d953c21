/* CodeWarrior's dialect: the GNU script that each construct becomes, and the refusals. */
#include "scripts.h"

#define MEMORY                                                                                     \
    "MEMORY { rom (RX): ORIGIN=0x400, LENGTH=0x1000 ram (RW) : ORIGIN = 0x8000, LENGTH = 0\n"      \
    "next : ORIGIN = AFTER(rom), LENGTH = 16  more : ORIGIN = AFTER(next, rom), LENGTH = 0 }\n"
#define SECTIONS(text) MEMORY "SECTIONS { " text " }"
#define IN_SECTION(text) SECTIONS(".s: { " text " } > rom")

static const char *lcf(const char *text)
{
    script_input_vector inputs = {0};
    add_section(&inputs, "obj/main_c.obj",
                (struct script_input_section){".text", SHT_PROGBITS, CODE, 8, 2});
    add_section(&inputs, "obj/main_c.obj",
                (struct script_input_section){".text.startup.main", SHT_PROGBITS, CODE, 8, 8});
    add_section(&inputs, "uart.c.o",
                (struct script_input_section){".text.send", SHT_PROGBITS, CODE, 8, 2});
    add_section(&inputs, "uart.c.o",
                (struct script_input_section){".data", SHT_PROGBITS, VARIABLES, 8, 4});
    add_section(&inputs, "uart.c.o",
                (struct script_input_section){".eh_frame", SHT_PROGBITS, CONSTANTS, 8, 4});
    return outcome("t.lcf", text, inputs);
}

static const struct example examples[] = {
    {SECTIONS(""),
     "ram (rw) : ORIGIN = 0x8000, LENGTH = 0xffff8000 }.../DISCARD/ : { *(.eh_frame) }"},
    {IN_SECTION("uart.c (.text, .data) main.c(.text)"),
     ":uart.c.o(.text .text.*) :uart.c.o(.data .data.*) :obj/main_c.obj(.text .text.*)"},
    {IN_SECTION("OBJECT(main, main.c) *(.text)"),
     "obj/main_c.obj(.text.startup.main) *(.text .text.*)"},
    {IN_SECTION("*(.text) *(.text.send)"),
     "EXCLUDE_FILE(:uart.c.o) *(.text .text.*) *(.text.send)"},
    {IN_SECTION("ALIGNALL(8); *(.text)"), ".s : SUBALIGN(8) { *(.text .text.*) }"},
    {IN_SECTION("ALIGNALL(4); *(.text)"),
     ".s : { . = ALIGN(4); :obj/main_c.obj(.text) . = ALIGN(4);"},
    {IN_SECTION("a =.; b = 4; . = . + 2; . = (. + 15) & ~15; WRITEH(a >> 16);"),
     "a = .; b = ABSOLUTE(4); . = . + 2; . = ABSOLUTE(ABSOLUTE(.) + 15 & ~15); SHORT(ABSOLUTE(a) "
     ">> 16)"},
    {IN_SECTION("EXCEPTION STATICINIT"), "KEEP(*(.init_array)) LONG(0)"},
    {"REF_INCLUDE { .data } FORCE_ACTIVE { f, g }" IN_SECTION("*(.data)"),
     "EXTERN(f g)...KEEP(*(.data .data.*))"},
    {SECTIONS(".a : { *(.text) } > rom .b : { *(.data) } > next .b : { } >> next .c : { } > more"),
     ".b ALIGN(ADDR(.a) + SIZEOF(.a), 4) :....b_2 ADDR(.b) + SIZEOF(.b) :"
     "....c MAX(ADDR(.b_2) + SIZEOF(.b_2), ADDR(.a) + SIZEOF(.a)) :...segment next overflowed"},
    {SECTIONS(".c : { } > more"), ".c 0x400 : { }"},
    {SECTIONS(".a : { } > rom x = .; .b : AT(x + 4) { *(.data) } > ram .c : { *(.text) } >> ram"),
     ".c : AT(ADDR(.c))...ASSERT(LOADADDR(.b) + SIZEOF(.b) <= ORIGIN(rom) + LENGTH(rom)"},
};

static const struct example mistakes[] = {
    {IN_SECTION("gone.c (.text)"), "t.lcf:3: warning: no input was made from gone.c"},
    {IN_SECTION("OBJECT(f, main.c)"), "t.lcf:3: error:...-ffunction-sections"},
    {SECTIONS(".b : { } > next .a : { } > rom"), "AFTER(rom) is supported only if"},
    {SECTIONS(".a : { }"), ".a has no place"},
    {IN_SECTION("ALIGNALL(3);"), "power of two"},
    {IN_SECTION("x = SIZEOFW(.a);"), "`SIZEOFW' is not supported"},
    {IN_SECTION("WRITES0COMMENT \"a\""), "`WRITES0COMMENT' is not supported"},
    {IN_SECTION("INCLUDE a.bin"), "`INCLUDE' is not supported"},
    {IN_SECTION("SOMETHING;"), "`SOMETHING' is no command"},
    {SECTIONS("GROUP : { }"), "`GROUP' is not supported"},
    {"FORCEFILES { a.o }", "`FORCEFILES' is not supported"},
    {"MEMORY { a : org = 0, len = 1 }", "PowerPC"},
    {"MEMORY { a : ORIGIN = 0, LENGTH = 1 > a.bin }", "`> file' is not supported"},
    {"MEMORY { a : ORIGIN = 0, LENGTH = 1, INITVAL = 0 }", "`INITVAL' is not supported"},
    {"MEMORY { a : ORIGIN = -1, LENGTH = 1 }", "does not fit in 32 bits"},
    {MEMORY MEMORY, "`rom' is defined twice"},
    {MEMORY, "expected SECTIONS"},
    {"ENTRY(a)", "expected MEMORY, SECTIONS...found `ENTRY'"},
};

START_TEST(each_mistake)
{
    assert_holds(lcf(mistakes[_i].script), mistakes[_i].wanted);
}
END_TEST

START_TEST(each_example)
{
    assert_gives(lcf(examples[_i].script), examples[_i].wanted);
}
END_TEST

START_TEST(damaged_scripts_are_read_or_refused)
{
    for (int round = 0; round < 3000; round++) {
        char *text = text_format("%s", examples[random_below(COUNT_OF(examples))].script);
        text[random_below(strlen(text))] = "019{}();,*# "[random_below(12)];
        const char *said = lcf(text);
        ck_assert_msg(text_starts_with(said, "t.lcf") || strstr(said, "SECTIONS"), "%s", text);
        arena_release();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_mistake, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, each_example, 0, COUNT_OF(examples));
    tcase_add_test(tests, damaged_scripts_are_read_or_refused);
}
