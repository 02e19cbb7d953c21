/* Places in a source text, and the messages that point at them. */
#include "helpers.h"

static const char *decoded(const char *bytes, size_t size)
{
    return source_from_bytes("a.ld", (struct bytes){(const uint8_t *)bytes, size})->text;
}

/* The message for an error at the first `word` of a text of one line. */
static const char *pointing_at(const char *text, const char *word)
{
    struct diagnostics diagnostics = {0};
    struct span span = {source_from_text("a.ld", text), 1, strstr(text, word) - text, strlen(word)};
    report_error_at(&diagnostics, span, "bad");
    return messages(&diagnostics);
}

START_TEST(windows_encodings_become_utf8)
{
    ck_assert_str_eq(decoded("\xef\xbb\xbfx=é", 7), "x=é");
    ck_assert_str_eq(decoded("\xff\xfex\0\xac\x20", 6), "x€");
    ck_assert_str_eq(decoded("\xfe\xff\0x\x20\xac", 6), "x€");
    ck_assert_str_eq(decoded("\xff\xfex", 3), "\xff\xfex"); /* half a character: not UTF-16 */
    ck_assert_str_eq(decoded("", 0), "");
}
END_TEST

START_TEST(lines_are_found_whatever_ends_them)
{
    const struct source *source = source_from_text("a.ld", "one\r\n\nthree\nfour");
    static const char *const lines[] = {"one", "", "three", "four", "", ""};
    for (uint32_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert_str_eq(span_line_text(source_line(source, i + 1)), lines[i]);
    struct span inside = {source, 3, 8, 2};
    ck_assert_uint_eq(span_column(inside), 2);
    ck_assert_str_eq(span_line_text(inside), "three");
    ck_assert_str_eq(span_place(inside), "a.ld:3");
}
END_TEST

START_TEST(a_message_has_its_place_name_line_and_notes)
{
    struct diagnostics diagnostics = {0};
    struct span line = source_line(source_from_text("main.c", "\n\tgo();\n"), 2);
    struct diagnostic *error = report_error_at(&diagnostics, line, "no `%s'", "go");
    error->name = "typo";
    diagnostic_cause(error, "it is %s", "missing");
    diagnostic_fix(error, "write it");
    report_warning(&diagnostics, "odd \033[0m name");
    ck_assert_uint_eq(diagnostics.error_count, 1);
    ck_assert_str_eq(messages(&diagnostics), "main.c:2: error: no `go' [typo]\n"
                                             "    2 |  go();\n"
                                             "  cause: it is missing\n"
                                             "  fix:   write it\n"
                                             "tool: warning: odd \\x1b[0m name\n");
    ck_assert_str_eq(messages(&diagnostics), "");
}
END_TEST

START_TEST(the_caret_stands_under_its_word)
{
    ck_assert_str_eq(pointing_at("\té\a größe;", "größe"), "a.ld:1: error: bad\n"
                                                           "    1 |  é\\x07 größe;\n"
                                                           "      |        ^~~~~\n");
    for (int indent = 0; indent < 500; indent += 7) {
        const char *text = pointing_at(text_format("%*s@@%300s", indent, "", ";"), "@@");
        const char *shown = strchr(text, '|'), *marks = strrchr(text, '|');
        ck_assert_int_eq(strstr(shown, "@@") - shown, strstr(marks, "^~\n") - marks);
        ck_assert_int_lt(marks - shown, 180);
    }
}
END_TEST

START_TEST(a_flood_of_warnings_hides_no_error)
{
    struct diagnostics diagnostics = {0};
    for (int i = 1; i <= DIAGNOSTICS_SHOWN + 1500; i++)
        report_warning(&diagnostics, "number %d", i);
    report_error(&diagnostics, "the real trouble");
    ck_assert(text_ends_with(messages(&diagnostics),
                             text_format("number %d\ntool: error: the real trouble\n"
                                         "tool: and 1,500 more warning(s), not shown\n",
                                         DIAGNOSTICS_SHOWN)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, windows_encodings_become_utf8);
    tcase_add_test(tests, lines_are_found_whatever_ends_them);
    tcase_add_test(tests, a_message_has_its_place_name_line_and_notes);
    tcase_add_test(tests, the_caret_stands_under_its_word);
    tcase_add_test(tests, a_flood_of_warnings_hides_no_error);
}
