/* Reading whole files, and writing them whole or not at all. */
#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "helpers.h"
#include "support/file.h"
#include "support/output_file.h"

static const char *contents_of(const char *path)
{
    const struct source *source = source_read(path);
    return source ? source->text : strerror(errno);
}

/* Hidden ones too. */
static size_t count_files(void)
{
    glob_t found;
    ck_assert_int_eq(glob("*", GLOB_PERIOD, NULL, &found), 0);
    size_t count = found.gl_pathc - 2; /* "." and ".." */
    globfree(&found);
    return count;
}

/* Opens `path`, and writes more than any buffer holds. */
static void start_long_output(struct output_file *file, const char *path,
                              struct diagnostics *diagnostics)
{
    ck_assert(output_file_open(file, path, false, diagnostics));
    put_spaces(file->stream, 1 << 20);
}

START_TEST(files_are_read_or_the_cause_is_given)
{
    write_file("some", "text");
    write_file("empty", "");
    ck_assert_str_eq(contents_of("some"), "text");
    ck_assert_str_eq(contents_of("empty"), "");
    ck_assert_str_eq(contents_of("missing"), strerror(ENOENT));
    ck_assert_str_eq(contents_of("."), strerror(EISDIR));
    ck_assert(file_exists("empty") && !file_exists("missing") && !file_exists("."));
}
END_TEST

START_TEST(a_pipe_is_read_to_its_end)
{
    int ends[2];
    const char *text = text_format("%20000s", "end");
    ck_assert(pipe(ends) == 0 && write(ends[1], text, 20000) == 20000 && close(ends[1]) == 0);
    ck_assert(text_equal(contents_of(text_format("/dev/fd/%d", ends[0])), text));
}
END_TEST

START_TEST(an_endless_file_is_refused)
{
    ck_assert_str_eq(contents_of("/dev/zero"), strerror(EFBIG));
}
END_TEST

START_TEST(output_replaces_the_old_file_only_when_committed)
{
    struct diagnostics diagnostics = {0};
    struct output_file file;
    write_file("out", "old");
    start_long_output(&file, "out", &diagnostics);
    output_file_abandon(&file);
    ck_assert_str_eq(contents_of("out"), "old");

    bool executable = _i;
    ck_assert(link("out", "other name") == 0);
    ck_assert(output_file_open(&file, "./out", executable, &diagnostics));
    put_text(file.stream, "new");
    ck_assert(output_file_commit(&file, &diagnostics));
    ck_assert_str_eq(contents_of("out"), "new");
    ck_assert_str_eq(contents_of("other name"), "old");
    ck_assert_int_eq(access("out", X_OK) == 0, executable);
    output_file_remove("out");
    ck_assert_uint_eq(count_files(), 1);
}
END_TEST

START_TEST(a_kill_in_mid_write_leaves_no_output)
{
    int status;
    if (fork() == 0) {
        start_long_output(&(struct output_file){0}, "out", &(struct diagnostics){0});
        raise(SIGKILL);
    }
    ck_assert(wait(&status) > 0 && WIFSIGNALED(status));
    ck_assert(!file_exists("out"));
}
END_TEST

START_TEST(a_disk_that_fills_leaves_nothing)
{
    struct diagnostics diagnostics = {0};
    struct output_file file;
    signal(SIGXFSZ, SIG_IGN);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){500000, 500000}), 0);
    start_long_output(&file, "out", &diagnostics);
    ck_assert(!output_file_commit(&file, &diagnostics));
    ck_assert_str_eq(messages(&diagnostics), "tool: error: cannot write out: File too large\n");
    ck_assert_uint_eq(count_files(), 0);
}
END_TEST

/* Through a link, so that a fault here cannot remove the device itself. */
START_TEST(a_device_is_written_in_place_and_never_removed)
{
    struct diagnostics diagnostics = {0};
    struct output_file file;
    bool full = _i;
    ck_assert_int_eq(symlink(full ? "/dev/full" : "/dev/null", "device"), 0);
    start_long_output(&file, "device", &diagnostics);
    ck_assert_int_eq(output_file_commit(&file, &diagnostics), !full);
    ck_assert_str_eq(messages(&diagnostics),
                     full ? "tool: error: cannot write device: No space left on device\n" : "");
    output_file_remove("device");
    struct stat status;
    ck_assert(stat("device", &status) == 0 && S_ISCHR(status.st_mode));
}
END_TEST

START_TEST(a_path_that_cannot_be_written_is_named)
{
    struct diagnostics diagnostics = {0};
    struct output_file file;
    ck_assert(!output_file_open(&file, "missing/out", false, &diagnostics));
    ck_assert(!output_file_open(&file, ".", false, &diagnostics));
    ck_assert_str_eq(messages(&diagnostics),
                     "tool: error: cannot write missing/out: No such file or directory\n"
                     "tool: error: cannot write .: Is a directory\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_scratch_folder, remove_scratch_folder);
    tcase_add_test(tests, files_are_read_or_the_cause_is_given);
    tcase_add_test(tests, a_pipe_is_read_to_its_end);
    tcase_add_test(tests, an_endless_file_is_refused);
    tcase_add_loop_test(tests, output_replaces_the_old_file_only_when_committed, 0, 2);
    tcase_add_test(tests, a_kill_in_mid_write_leaves_no_output);
    tcase_add_test(tests, a_disk_that_fills_leaves_nothing);
    tcase_add_loop_test(tests, a_device_is_written_in_place_and_never_removed, 0, 2);
    tcase_add_test(tests, a_path_that_cannot_be_written_is_named);
}
