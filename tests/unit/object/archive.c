/* Archives as GNU ar writes them, and the same archives damaged. */
#include "object/archive.h"

#include <ar.h>

#include "../support/helpers.h"
#include "support/file.h"

#define LONG_NAME "a name of more than sixteen letters.o"

/* lib/libtwo.a, of two objects and a file of odd size. `how` is ar's operation, such as "rcs". */
static struct bytes make_archive(const char *how)
{
    write_file("a.c", "int first, second;");
    write_file("b.c", "int third;");
    write_file("odd", "odd");
    ck_assert_int_eq(system(text_format("cc -c a.c && cc -c b.c -o '" LONG_NAME "' && mkdir lib && "
                                        "ar %s lib/libtwo.a a.o odd '" LONG_NAME "'",
                                        how)),
                     0);
    struct bytes contents;
    ck_assert(file_read("lib/libtwo.a", &contents));
    return contents;
}

/* Reads all there is. Gives "member,member,name@member,", or else the error message. */
static const char *describe(struct bytes contents)
{
    struct diagnostics diagnostics = {0};
    struct archive archive;
    struct archive_member member;
    archive_index index = {0};
    const char *text = "";
    if (!archive_recognise(contents))
        return "no archive";
    if (!archive_open(&archive, "lib/libtwo.a", contents, &diagnostics))
        return messages(&diagnostics);
    for (uint64_t at = archive.first_offset; at < contents.size; at = member.next_offset) {
        if (!archive_read_member(&archive, at, &member, &diagnostics))
            return messages(&diagnostics);
        ck_assert_uint_gt(member.next_offset, at);
        ck_assert(archive.is_thin ||
                  member.contents.data + member.contents.size <= contents.data + contents.size);
        text = text_format("%s%s,", text, member.name);
    }
    if (archive.index.data && !archive_read_index(&archive, &index, &diagnostics))
        return messages(&diagnostics);
    FOR_EACH (entry, index) {
        if (!archive_read_member(&archive, entry.member_offset, &member, &diagnostics))
            return messages(&diagnostics);
        text = text_format("%s%s@%s,", text, entry.name, member.name);
    }
    return text;
}

/* An archive of one member, which may be a table, and then "m.o". */
static const char *describe_made(const char *name, const char *body, int size)
{
    const char *text;
    size_t length = SARMAG + 2 * sizeof(struct ar_hdr) + size;
    CAPTURE(text, fprintf(out, ARMAG "%-48s%-10d" ARFMAG, name, size), fwrite(body, 1, size, out),
            fprintf(out, "%-48s%-10d" ARFMAG, "m.o/", 0));
    return describe((struct bytes){(const uint8_t *)text, length});
}

START_TEST(members_and_index_are_read)
{
    ck_assert_str_eq(describe(make_archive("rcs")),
                     "a.o,odd," LONG_NAME ",first@a.o,second@a.o,third@" LONG_NAME ",");
}
END_TEST

START_TEST(an_archive_may_lack_an_index_or_members)
{
    ck_assert_str_eq(describe(make_archive("rcS")), "a.o,odd," LONG_NAME ",");
    ck_assert_str_eq(describe((struct bytes){(const uint8_t *)ARMAG, SARMAG}), "");
    ck_assert_str_eq(describe((struct bytes){(const uint8_t *)ARMAG, SARMAG - 1}), "no archive");
}
END_TEST

START_TEST(a_member_has_the_bytes_of_its_file)
{
    struct diagnostics diagnostics = {0};
    struct archive archive;
    struct archive_member member;
    ck_assert(
        archive_open(&archive, "lib/libtwo.a", make_archive(_i ? "rcsT" : "rcs"), &diagnostics));
    ck_assert(archive_read_member(&archive, archive.first_offset, &member, &diagnostics));
    ck_assert(archive_read_member(&archive, member.next_offset, &member, &diagnostics));
    ck_assert_uint_eq(member.contents.size, 3);
    ck_assert_mem_eq(member.contents.data, "odd", 3);
}
END_TEST

START_TEST(thin_members_are_sought_beside_the_archive)
{
    struct bytes contents = make_archive("rcsT");
    ck_assert(text_starts_with(describe(contents),
                               "lib/../a.o,lib/../odd,lib/../" LONG_NAME ",first@lib/../a.o,"));
    unlink("odd");
    ck_assert_str_eq(describe(contents),
                     "tool: error: lib/libtwo.a: cannot open lib/../odd, a member "
                     "of this thin archive: No such file or directory\n");
}
END_TEST

START_TEST(an_index_may_have_wide_words)
{
    static const char index[] = "\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\x58one";
    ck_assert_str_eq(describe_made("/SYM64/", index, sizeof index), "m.o,one@m.o,");
}
END_TEST

START_TEST(damage_is_named)
{
    const char *cases[][2] = {
        {describe_made("/", "\0\0\0\7", 4), "its index is truncated\n"},
        {describe_made("/", "\0\0\0\1\0\0\0\0no", 10), "its index is truncated\n"},
        {describe_made("/", "\0\0\0\1\0\0\0\x09n", 10), "a member's header is damaged\n"},
        {describe_made("/", "\0\0\0\1\xff\0\0\0n", 10), "it is truncated\n"},
        {describe_made("/4", "", 0), "a member's name lies outside the table of names\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(
            cases[i][0],
            text_format("tool: error: lib/libtwo.a: malformed archive: %s", cases[i][1]));
}
END_TEST

START_TEST(every_truncation_is_noticed)
{
    struct bytes whole = make_archive("rcs");
    for (size_t size = SARMAG + 1; size < whole.size; size++) {
        const char *text = describe((struct bytes){arena_copy(whole.data, size), size});
        ck_assert_msg(strstr(text, "truncated"), "cut at %zu: %s", size, text);
    }
}
END_TEST

/* describe() checks the bounds of what is accepted, and the sanitizers see any stray read. */
START_TEST(random_damage_is_refused_or_harmless)
{
    struct bytes whole = make_archive("rcs");
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
        uint8_t *data = arena_copy(whole.data, whole.size);
        for (unsigned count = 1 + random_below(3); count; count--)
            data[SARMAG + random_below(300)] = "09/ \n\xff"[random_below(7)];
        refused += text_starts_with(describe((struct bytes){data, whole.size}), "tool: error: ");
    }
    ck_assert(refused > 500 && refused < 4500);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_scratch_folder, remove_scratch_folder);
    tcase_add_test(tests, members_and_index_are_read);
    tcase_add_test(tests, an_archive_may_lack_an_index_or_members);
    tcase_add_loop_test(tests, a_member_has_the_bytes_of_its_file, 0, 2);
    tcase_add_test(tests, thin_members_are_sought_beside_the_archive);
    tcase_add_test(tests, an_index_may_have_wide_words);
    tcase_add_test(tests, damage_is_named);
    tcase_add_test(tests, every_truncation_is_noticed);
    tcase_add_test(tests, random_damage_is_refused_or_harmless);
}
