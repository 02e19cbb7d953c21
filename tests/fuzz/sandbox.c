/* The little world in which a fuzzed input runs.
 *
 * An input is a file, then any number of others that each follow a line "==== NAME", and last one
 * byte that chooses the options. Those files and the fixed ones in $FUZZ_FILES are all that exist,
 * and whatever is written goes to /dev/null: meson.build has the linker send the calls here, so no
 * path in an input can reach the disk.
 */
#include <dirent.h>
#include <errno.h>
#include <getopt.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fuzz.h"
#include "support/file.h"
#include "support/output_file.h"

enum { MOST_FILES = 64 };

/* The wrappers get no argument that could carry these. */
static struct virtual_file {
    const char *name;
    struct bytes contents;
} files[MOST_FILES];
static size_t fixed_count, file_count;
static bool is_running;
static unsigned successes;

bool __real_file_read(const char *path, struct bytes *contents);
bool __wrap_file_read(const char *path, struct bytes *contents);
bool __wrap_file_exists(const char *path);
int __real_stat(const char *path, struct stat *status);
int __wrap_stat(const char *path, struct stat *status);
bool __real_output_file_open(struct output_file *, const char *, bool, struct diagnostics *);
bool __wrap_output_file_open(struct output_file *, const char *, bool, struct diagnostics *);
void __wrap_output_file_remove(const char *path);
int __wrap_isatty(int descriptor);

static const struct virtual_file *find(const char *path)
{
    path += text_starts_with(path, "./") ? 2 : 0;
    for (size_t i = 0; i < file_count; i++) {
        if (text_equal(files[i].name, path))
            return &files[i];
    }
    errno = ENOENT;
    return NULL;
}

bool __wrap_file_read(const char *path, struct bytes *contents)
{
    const struct virtual_file *file = find(path);
    if (file) /* a copy of its own, so that ASan knows where it ends */
        *contents = (struct bytes){arena_copy(file->contents.data, file->contents.size),
                                   file->contents.size};
    return file;
}

bool __wrap_file_exists(const char *path)
{
    return find(path);
}

int __wrap_stat(const char *path, struct stat *status)
{
    if (!is_running || text_equal(path, "/dev/null"))
        return __real_stat(path, status);
    const struct virtual_file *file = find(path);
    if (file)
        *status = (struct stat){
            .st_mode = S_IFREG, .st_ino = file - files, .st_size = (off_t)file->contents.size};
    return file ? 0 : -1;
}

bool __wrap_output_file_open(struct output_file *file, const char *path, bool executable,
                             struct diagnostics *diagnostics)
{
    (void)path;
    return __real_output_file_open(file, "/dev/null", executable, diagnostics);
}

void __wrap_output_file_remove(const char *path)
{
    (void)path;
}

int __wrap_isatty(int descriptor)
{
    (void)descriptor;
    return is_running;
}

void sandbox_fail(const char *why, const char *text)
{
    dprintf(STDERR_FILENO, "finding: %s\n%s\n", why, text);
    abort();
}

/* Stands for the terminal, which must never be sent a control byte. */
static ssize_t inspect_output(void *cookie, const char *bytes, size_t size)
{
    (void)cookie;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = bytes[i];
        size_t shown = i < 200 ? i : 200;
        if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f)
            sandbox_fail("a control byte was printed after", text_copy(bytes + i - shown, shown));
    }
    return (ssize_t)size;
}

static void load_fixed_files(const char *folder)
{
    DIR *listing = folder ? opendir(folder) : NULL;
    if (!listing)
        sandbox_fail("FUZZ_FILES must name a folder", "tests/fuzz/run sets it");
    for (struct dirent *entry; (entry = readdir(listing)) && fixed_count < MOST_FILES / 2;) {
        struct bytes contents;
        if (entry->d_name[0] != '.' &&
            __real_file_read(text_format("%s/%s", folder, entry->d_name), &contents))
            files[fixed_count++] = (struct virtual_file){
                strdup(entry->d_name),
                {memcpy(malloc(contents.size), contents.data, contents.size), contents.size}};
    }
    closedir(listing);
}

static void unpack(const uint8_t *at, const uint8_t *end)
{
    static const char marker[] = "\n==== ";
    const char *name = "";
    for (file_count = fixed_count; file_count < MOST_FILES;) {
        const uint8_t *next = memmem(at, end - at, marker, strlen(marker));
        const uint8_t *name_end = next ? memchr(next + 1, '\n', end - next - 1) : NULL;
        files[file_count++] = (struct virtual_file){name, {at, (name_end ? next : end) - at}};
        if (!name_end)
            return;
        name = text_copy((const char *)next + strlen(marker), name_end - next - strlen(marker));
        at = name_end + 1;
    }
}

void sandbox_name_input(const char *name)
{
    files[fixed_count].name = name;
}

string_vector sandbox_words(const char *command)
{
    string_vector words = {0};
    char *rest = text_copy(command, strlen(command));
    for (const char *word; (word = strtok_r(rest, " ", &rest));)
        VECTOR_PUSH(&words, word);
    VECTOR_PUSH(&words, NULL);
    words.count--;
    return words;
}

void sandbox_run(const char *command)
{
    string_vector words = sandbox_words(command);
    optind = 0; /* getopt starts afresh */
    int status = program_main((int)words.count, (char **)words.items);
    if (status < 0 || status > 2)
        sandbox_fail("a strange exit status", command);
    successes += status == 0;
}

unsigned sandbox_successes(void)
{
    return successes;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *harness = getenv("FUZZ_HARNESS");
    if (!harness)
        sandbox_fail("FUZZ_HARNESS must name a harness", "tests/fuzz/run sets it");
    if (!fixed_count) {
        load_fixed_files(getenv("FUZZ_FILES"));
        setenv("NO_COLOR", "1", true);
    }
    if (!size)
        return 0;
    unpack(data, data + size - 1);

    FILE *real_stdout = stdout, *real_stderr = stderr;
    stdout = stderr = fopencookie(NULL, "w", (cookie_io_functions_t){.write = inspect_output});
    is_running = true;
    harness_run(harness, data[size - 1]);
    is_running = false;
    fclose(stdout);
    stdout = real_stdout;
    stderr = real_stderr;
    arena_release();
    return 0;
}
