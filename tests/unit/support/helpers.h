/* For tests that need a folder of their own, seeded chance, or what a function prints. */
#ifndef TESTS_UNIT_SUPPORT_HELPERS_H
#define TESTS_UNIT_SUPPORT_HELPERS_H

#include <ftw.h>
#include <unistd.h>

#include "../suite.h"
#include "support/diagnostics.h"

/* Check runs each test in a new process, so the sequence always starts from the same seed. */
static inline unsigned random_below(unsigned limit)
{
    return (unsigned)random() % limit;
}

/* Runs the statement, and sets `text` to what it wrote to the stream `out`. */
#define CAPTURE(text, ...)                                                                         \
    do {                                                                                           \
        char *buffer_;                                                                             \
        size_t size_;                                                                              \
        FILE *out = open_memstream(&buffer_, &size_);                                              \
        __VA_ARGS__;                                                                               \
        fclose(out);                                                                               \
        (text) = text_copy(buffer_, size_);                                                        \
        free(buffer_);                                                                             \
    } while (0)

static inline const char *messages(struct diagnostics *diagnostics)
{
    const char *text;
    CAPTURE(text, diagnostics_print(diagnostics, out, "tool"));
    return text;
}

static inline void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static char scratch_folder[] = "/tmp/glassld-test-XXXXXX";

static inline void enter_scratch_folder(void)
{
    ck_assert(mkdtemp(scratch_folder) && chdir(scratch_folder) == 0);
}

static inline int remove_entry(const char *path, const struct stat *status, int kind,
                               struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static inline void remove_scratch_folder(void)
{
    ck_assert_int_eq(nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

#endif
