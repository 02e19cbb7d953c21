/* GNU's language: what each construct is read as, and what is said about mistakes. */
#include <sys/stat.h>

#include "scripts.h"

static const char *gnu(const char *text)
{
    return outcome("t.ld", text, (script_input_vector){0});
}

#define IN_SECTION(text) "SECTIONS { .s : { " text " } }"

static const struct example readings[] = {
    {"x = ffh + $10k + 101b;", "x = 255 + 0x4000 + 101b;"},
    {"x = add;", "warning: `add' is read as the number 0...x = 0;"},
    {"x = 09;", "warning: `09' is read as the number 0"},
    {"x = \"add\" + \"o\" + a/2 + 8/a + a-b;", "x = \"add\" + \"o\" + a/2 + 8 / a + a - b;"},
    {"a-b = 1, \"a b\"=2; y<<=1; z-=1;", "a-b = 1; \"a b\" = 2; y = y << 1; z = z - 1;"},
    {"x = (1 + 2) * +3 - (4 - 5) + (a ? b : c);", "x = (1 + 2) * 3 - (4 - 5) + (a ? b : c);"},
    {"x = BLOCK(4) + ALIGN(., 8) + SIZEOF(.a-b);", "ALIGN(4) + ALIGN(., 8) + SIZEOF(.a-b)"},
    {"x = a/*c*/; # d\n\xc2\xa0y = 1;", "warning: ignoring invalid character 0xc2...x = a; y = 1;"},
    {"PROVIDE_HIDDEN(a=1); HIDDEN(b = 2);", "PROVIDE_HIDDEN(a = 1); HIDDEN(b = 2);"},
    {"INPUT(a.o, -lc AS_NEEDED(\"-lb\")) EXTERN(a,b)", "INPUT(a.o -lc \"-lb\") EXTERN(a b)"},
    {"VERSION { V { global: a; local: *; }; } HLL() NOFLOAT x = 1;", "x = 1;"},
    {"LD_FEATURE(\"sane_expr\") INSERT BEFORE .a", "LD_FEATURE(\"SANE_EXPR\") INSERT BEFORE .a"},
    {"MEMORY { A (RX!w!L) : o=1 l=2, B : org = 3, len = 4 }",
     "MEMORY { A (rx!wi) : ORIGIN = 1, LENGTH = 2 B : ORIGIN = 3, LENGTH = 4 }"},
    {"PHDRS { a 1 AT(4) PHDRS FILEHDR FLAGS(5); b 8 + 1; }",
     "PHDRS { a PT_LOAD FILEHDR PHDRS AT(4) FLAGS(5); b 0x9; }"},
    {"SECTIONS { .a (1) (INFO) : { } =0x123 /DISCARD/ : { } =(1K) }",
     ".a 1 (COPY) : { } = 0x0123 , /DISCARD/ : { } = 1024 ,"},
    {"SECTIONS { .a (READONLY (TYPE = 7)) : { } .b () : { } }",
     ".a (READONLY (TYPE = SHT_NOTE)) : { } .b : { }"},
    {"SECTIONS { GROUP 16 : { .a BIND(32) BLOCK(4) : { } } }", ". = 16; .a 32 : { }"},
    {IN_SECTION("*(.a, .b , .c)"), "*(.a, .b .c)"},
    {IN_SECTION("[ .a ] x.o SORT(CONSTRUCTORS) .=ALIGN(4);"), "{ *(.a) x.o . = ALIGN(4); }"},
    {IN_SECTION("SORT(*)(SORT(SORT(.a)))"), "SORT_BY_NAME(*)(SORT_BY_NAME(.a))"},
    {IN_SECTION("dir/*.o(.a) //*(.b)"), "{ dir/*.o(.a) //*(.b) }"},
};

static const struct example mistakes[] = {
    {"SECTIONS {\n.text: { } }", "t.ld:2: error:...[script-colon]...^~~~~~...`.text :'"},
    {"SECTIONS { .a:ALIGN(4) { } }", "space before the colon: `.a :'"},
    {"MEMORY { RAM: ORIGIN = 0 }", "space before the colon: `RAM :'"},
    {"SECTIONS { .a { } }", "expected `:' between"},
    {"x = 1\ny = 2;", "t.ld:1: error:...expected `;' after `1'...`y' at t.ld:2"},
    {IN_SECTION("x = .\n*(.data*)"), "t.ld:1: error:...expected `;' after `.'...`times'"},
    {"ASSERT(1, \"two\nlines\")\n!", "t.ld:3: error"},
    {"x = 1 2;", "expected `;', found `2'"},
    {"// note\nx = 1;", "t.ld:1: error:...`//'.../* comment */"},
    {"SECTIONS {\n// note\n.a : { } }", "t.ld:2: error:...`//'"},
    {IN_SECTION("*(.a) // note\n"), "t.ld:1: error:...`//'"},
    {"MEMORY { R : o = 0, l = 64KB }", "`64KB' is not a number...write 64K"},
    {"x = 0x2000_0000;", "`0x2000_0000' is not a number"},
    {"x = (1 + ;", "expected a value, found `;'"},
    {"x = ", "found the end of the file"},
    {"SECTIONS {\n.a : { }", "t.ld:1: error:...never closed"},
    {"x = 1; /* open", "comment is never closed"},
    {"ENTRY(\"a)", "quotation mark is never closed"},
    {"Memory { }", "did you mean MEMORY?"},
    {"int main(void) { }", "expected a command...found `int'"},
    {"\xff\xff\xff\xff", "file format not recognized"},
    {"PROVIDE(. = 1);", "cannot be PROVIDEd"},
    {"PROVIDE(x);", "expected `='"},
    {"x = CONSTANT(PAGE);", "unknown constant `PAGE'"},
    {"MEMORY { R (q) : o = 0, l = 1 }", "`q' is no attribute"},
    {"MEMORY { R : l = 1 }", "expected ORIGIN"},
    {"PHDRS { a PT_WHAT; }", "`PT_WHAT' is not a known constant"},
    {"PHDRS { a SIZEOF(.a); }", "SIZEOF(.a) is not a constant"},
    {"REGION_ALIAS(a)", "two names"},
    {"OUTPUT_FORMAT(a, b)", "one name, or three"},
    {"NOCROSSREFS_TO()", "at least one"},
    {"INSERT NEAR .a", "AFTER or BEFORE"},
    {"LD_FEATURE(\"x\")", "unknown feature"},
    {"SECTIONS { .a : SPECIAL { } }", "SPECIAL is not supported"},
    {"SECTIONS { OVERLAY : { .a { } > R } }", "share one region"},
    {IN_SECTION("*(SORT(SORT_NONE(.a)))"), "inside each other"},
    {IN_SECTION("SORT_BY_ALIGNMENT(*)(.a)"), "only by name"},
    {IN_SECTION("INPUT_SECTION_FLAGS(SHF_ODD) *"), "a section flag"},
};

START_TEST(each_construct_is_read)
{
    assert_gives(gnu(readings[_i].script), readings[_i].wanted);
}
END_TEST

START_TEST(each_mistake_is_explained)
{
    assert_holds(gnu(mistakes[_i].script), mistakes[_i].wanted);
}
END_TEST

START_TEST(binary_files_are_no_scripts)
{
    const struct source *source = source_from_bytes("a.o", (struct bytes){(uint8_t *)"MZ\0x", 4});
    assert_holds(outcome_in((struct script_context){0}, source, (script_input_vector){0}),
                 "a.o: error: file format not recognized");
}
END_TEST

START_TEST(depth_has_a_limit)
{
    static const char *const steps[] = {"(", "~", "0 ? 1 : ", "1 + ", "MAX(1, "};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        assert_holds(gnu(repeating("x = ", steps[i], 100000, "1;")), "more than 1000");
    assert_holds(gnu(repeating("INPUT(", "AS_NEEDED(", 100000, "")), "more than 1000");
    assert_holds(gnu(repeating("VERSION", "{", 100000, "")), "more than 1000");
    assert_holds(gnu(repeating("SECTIONS {", "GROUP : {", 100000, "")), "more than 1000");
    assert_gives(gnu(repeating("x = ", "1 + ", 1000, "1;")), "x = 1 + 1");
}
END_TEST

START_TEST(includes_are_found_or_explained)
{
    ck_assert_int_eq(mkdir("board", 0700), 0);
    write_file("board/inner.ld", "x = 1;");
    write_file("board/loop.ld", "INCLUDE loop.ld");
    assert_gives(gnu("SEARCH_DIR(\"=board\") INCLUDE inner.ld"), "x = 1;");
    assert_holds(gnu("SEARCH_DIR(board) INCLUDE loop.ld"), "board/loop.ld includes itself");
    assert_holds(gnu("SEARCH_DIR(lib) INCLUDE inner.ld"),
                 "[script-not-found]...tried: the current folder, lib");
    assert_holds(gnu("INCLUDE /no/such.ld"), "no such file");
    assert_holds(outcome("board/t.ld", "INCLUDE inner.ld", (script_input_vector){0}),
                 "add -L board");
}
END_TEST

START_TEST(includes_have_limits)
{
    for (int i = 0; i < 40; i++)
        write_file(text_format("%d.ld", i),
                   text_format("INCLUDE %d.ld INCLUDE %d.ld", i + 1, i + 1));
    write_file("40.ld", "x = 1;");
    assert_holds(gnu("INCLUDE 0.ld"), "nested more than 32 deep");
    assert_holds(gnu("INCLUDE 10.ld"), "at most 10,000 files");
}
END_TEST

START_TEST(definitions_on_the_command_line)
{
    struct diagnostics diagnostics = {0};
    struct script_context context = {&diagnostics};
    const struct statement *good =
        script_parse_definition(source_from_text("--defsym", "top=end+4K"), &context);
    ck_assert_str_eq(statement_text(good), "top = end + 4K");
    ck_assert_uint_eq(good->assignment.value->operands[1]->number, 4096);
    ck_assert_uint_eq(good->assignment.value->span.offset, 4);
    ck_assert_uint_eq(good->assignment.value->span.length, 6);
    ck_assert(!script_parse_definition(source_from_text("--defsym", "top"), &context));
    ck_assert(!script_parse_definition(source_from_text("--defsym", "top=1 2"), &context));
    ck_assert_uint_eq(diagnostics.error_count, 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_scratch_folder, remove_scratch_folder);
    tcase_add_loop_test(tests, each_construct_is_read, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, each_mistake_is_explained, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, binary_files_are_no_scripts);
    tcase_add_test(tests, depth_has_a_limit);
    tcase_add_test(tests, includes_are_found_or_explained);
    tcase_add_test(tests, includes_have_limits);
    tcase_add_test(tests, definitions_on_the_command_line);
}
