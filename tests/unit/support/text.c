/* Making and printing strings, against the C library or a textbook method where there is one. */
#include <fcntl.h>
#include <inttypes.h>
#include <locale.h>
#include <wchar.h>

#include "helpers.h"

static char *random_text(const char *alphabet, unsigned longest)
{
    unsigned length = random_below(longest + 1);
    char *text = arena_allocate(length + 1);
    for (unsigned i = 0; i < length; i++)
        text[i] = alphabet[random_below(strlen(alphabet))];
    return text;
}

START_TEST(formatting_works_at_every_length)
{
    for (int width = 1; width < 600; width++) {
        const char *text = text_format("%*d", width, 7);
        ck_assert_uint_eq(strlen(text), width);
        ck_assert(text_ends_with(text, "7"));
    }
}
END_TEST

START_TEST(parts_of_strings)
{
    ck_assert(text_starts_with(".text.main", ".text") && !text_starts_with(".te", ".text"));
    ck_assert(text_ends_with("a.icf", ".icf") && !text_ends_with("icf", ".icf"));
    ck_assert_str_eq(text_copy("abcdef", 3), "abc");
    ck_assert_str_eq(text_base_name("/usr/lib/libc.a"), "libc.a");
    ck_assert_str_eq(text_base_name("main.o"), "main.o");
    ck_assert_str_eq(text_base_name("folder/"), "");
}
END_TEST

START_TEST(digits_are_grouped)
{
    ck_assert_str_eq(text_grouped(0), "0");
    ck_assert_str_eq(text_grouped(999), "999");
    ck_assert_str_eq(text_grouped(1000007), "1,000,007");
    ck_assert_str_eq(text_grouped(UINT64_MAX), "18,446,744,073,709,551,615");
}
END_TEST

START_TEST(only_cxx_names_are_demangled)
{
    ck_assert_str_eq(text_demangled("_ZN4Uart4sendEPKc"), "Uart::send(char const*)");
    ck_assert_str_eq(text_demangled("_ZTV4Uart"), "vtable for Uart");
    static const char *const unchanged[] = {"", "_", "i", "main", "_Zebra"};
    for (size_t i = 0; i < COUNT_OF(unchanged); i++)
        ck_assert_str_eq(text_demangled(unchanged[i]), unchanged[i]);
}
END_TEST

START_TEST(control_and_stray_bytes_are_escaped)
{
    const char *fine = "größe € 😀";
    ck_assert_ptr_eq(text_printable(fine), fine);
    ck_assert_str_eq(text_printable("é\033[2J\n\x7f"), "é\\x1b[2J\\x0a\\x7f");
    ck_assert_str_eq(text_printable("\xc2\x9b"), "\\xc2\\x9b");                   /* a C1 control */
    ck_assert_str_eq(text_printable("\xe0\x80\xaf"), "\\xe0\\x80\\xaf");          /* overlong */
    ck_assert_str_eq(text_printable("\xed\xa0\x80"), "\\xed\\xa0\\x80");          /* a surrogate */
    ck_assert_str_eq(text_printable("\xf4\x90\x80\x80"), "\\xf4\\x90\\x80\\x80"); /* too high */
    ck_assert_str_eq(text_printable("\xe2\x82"), "\\xe2\\x82");                   /* cut short */
}
END_TEST

START_TEST(any_bytes_become_valid_utf8_without_controls)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    for (int round = 0; round < 5000; round++) {
        const char *safe =
            text_printable(random_text("a\t\x7f\x80\x90\xa0\xbf\xc0\xc2\xe0\xed\xf0\xf4\xff", 8));
        wchar_t wide[40];
        size_t count = mbstowcs(wide, safe, COUNT_OF(wide));
        ck_assert_uint_lt(count, COUNT_OF(wide));
        for (size_t i = 0; i < count; i++)
            ck_assert(wide[i] >= ' ' && (wide[i] < 0x7f || wide[i] >= 0xa0));
        ck_assert_ptr_eq(text_printable(safe), safe);
    }
}
END_TEST

START_TEST(one_odd_byte_anywhere_is_not_plain_ascii)
{
    for (size_t length = 1; length < 20; length++) {
        for (size_t place = 0; place < length; place++) {
            for (int byte = 0; byte < 256; byte++) {
                char text[20];
                memset(text, 'a', length);
                text[place] = (char)byte;
                ck_assert(text_is_plain_ascii(text, length) == (byte >= ' ' && byte < 0x7f));
            }
        }
    }
}
END_TEST

static unsigned smaller(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

/* The "optimal string alignment" distance, from a table of the distances between all prefixes. */
static unsigned distance_by_table(const char *a, const char *b)
{
    unsigned table[8][8] = {0};
    for (unsigned i = 0; i <= strlen(a); i++) {
        for (unsigned j = 0; j <= strlen(b); j++) {
            unsigned best = i + j;
            if (i && j)
                best = smaller(smaller(table[i - 1][j], table[i][j - 1]) + 1,
                               table[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = smaller(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[strlen(a)][strlen(b)];
}

START_TEST(edit_distance_agrees_with_the_table_method)
{
    for (int round = 0; round < 20000; round++) {
        const char *a = random_text("abc", 7), *b = random_text("abc", 7);
        unsigned limit = random_below(5);
        ck_assert_msg(text_distance(a, b, limit) == smaller(distance_by_table(a, b), limit + 1),
                      "from '%s' to '%s' within %u", a, b, limit);
    }
}
END_TEST

START_TEST(the_fast_printers_agree_with_printf)
{
    for (int round = 0; round < 5000; round++) {
        uint64_t value = ((uint64_t)random() << 33 ^ random()) >> random_below(64);
        int width = (int)random_below(24);
        const char *word = random_text("xy", 12), *text;
        CAPTURE(text, put_hex(out, value, width), put_char(out, '|'),
                put_decimal(out, value, width), put_padded(out, word, width), put_text(out, "|"));
        ck_assert_str_eq(text, text_format("%0*" PRIx64 "|%*" PRIu64 "%-*s|", width, value, width,
                                           value, width, word));
    }
}
END_TEST

START_TEST(colour_needs_a_terminal_and_no_refusal)
{
    FILE *terminal = fdopen(posix_openpt(O_RDWR | O_NOCTTY), "w"), *file = tmpfile();
    setenv("NO_COLOR", "", 1);
    ck_assert(text_wants_colour(terminal) && !text_wants_colour(file));
    setenv("NO_COLOR", "1", 1);
    ck_assert(!text_wants_colour(terminal));
    fclose(terminal);
    fclose(file);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, formatting_works_at_every_length);
    tcase_add_test(tests, parts_of_strings);
    tcase_add_test(tests, digits_are_grouped);
    tcase_add_test(tests, only_cxx_names_are_demangled);
    tcase_add_test(tests, one_odd_byte_anywhere_is_not_plain_ascii);
    tcase_add_test(tests, control_and_stray_bytes_are_escaped);
    tcase_add_test(tests, any_bytes_become_valid_utf8_without_controls);
    tcase_add_test(tests, edit_distance_agrees_with_the_table_method);
    tcase_add_test(tests, the_fast_printers_agree_with_printf);
    tcase_add_test(tests, colour_needs_a_terminal_and_no_refusal);
}
