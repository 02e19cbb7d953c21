#include "linker/facts/files.h"

#include <fnmatch.h>

static bool matches_any(const char *text, const char *const *patterns)
{
    for (; *patterns; patterns++) {
        if (fnmatch(*patterns, text, 0) == 0)
            return true;
    }
    return false;
}

/* Nothing in a file says who made it. The name alone will not do, since many projects have their
 * own crt0.o, and neither will the folder, since some install their libraries beside newlib. */
bool path_is_toolchains(const char *path)
{
    static const char *const names[] = {
        "lib[cgm].a",   "lib[cg]_nano.a", "libgcc*.a",  "libgcov.a",       "libs[tu][dp]c++*.a",
        "libc++*.a",    "libunwind.a",    "libnosys.a", "librd[ip]mon*.a", "libsemihost.a",
        "libclang_rt*", "libdummyhost.a", "crt*.o",     "*-crt0*.o",       NULL};
    static const char *const folders[] = {
        "*lib/gcc*/*",    "*-eabi*/lib/*", "*-elf/lib/*", "*-linux-gnu*/lib/*",
        "*lib/*-eabi*/*", "*lib/clang*/*", NULL};
    const char *name = text_base_name(path);
    return name != path && (text_starts_with(name, "lib") || strstr(name, "crt")) &&
           matches_any(name, names) && matches_any(path, folders);
}

bool library_is_toolchains(const struct library *library)
{
    return path_is_toolchains(library->archive.path);
}

bool file_is_toolchains(const struct input_file *file)
{
    return file->library ? library_is_toolchains(file->library) : path_is_toolchains(file->path);
}

const char *library_label(const struct library *library)
{
    return text_base_name(library->archive.path);
}

/* `tail` points into `path`. The result has one more folder, if there is one. */
static const char *with_folder(const char *path, const char *tail)
{
    if (tail > path)
        tail--;
    while (tail > path && tail[-1] != '/')
        tail--;
    return tail;
}

/* Files that share a label each get one more folder, until no two do. */
static void lengthen_namesakes(const struct link *link, const char **labels)
{
    VECTOR(const struct input_file *) unsettled = {0};
    FOR_EACH (file, link->files) {
        if (!file->library && file->kind != FILE_LTO_OUTPUT)
            VECTOR_PUSH(&unsettled, file);
    }
    while (unsettled.count) {
        struct name_table counts = {0};
        FOR_EACH (file, unsettled) {
            uint32_t **count = (uint32_t **)name_table_place(&counts, labels[file->id]);
            *count = *count ? *count : NEW(uint32_t);
            ++**count;
        }
        uint32_t left = 0;
        FOR_EACH (file, unsettled) {
            const char **label = &labels[file->id];
            if (*(uint32_t *)name_table_find(&counts, *label) > 1 && *label != file->path) {
                *label = with_folder(file->path, *label);
                unsettled.items[left++] = file;
            }
        }
        unsettled.count = left;
    }
}

static const char *first_label(const struct input_file *file, uint32_t *compiled_count)
{
    if (file->library)
        return text_format("%s(%s)", library_label(file->library), text_base_name(file->path));
    if (file->kind == FILE_LTO_OUTPUT) /* its own name is a temporary one, new at each link */
        return text_format("lto-output-%u.o", ++*compiled_count);
    return text_base_name(file->path);
}

const char *file_label(struct facts *facts, const struct input_file *file)
{
    if (!facts->labels) {
        uint32_t compiled_count = 0;
        facts->labels = NEW_ARRAY(const char *, facts->link->file_count);
        FOR_EACH (each, facts->link->files)
            facts->labels[each->id] = first_label(each, &compiled_count);
        lengthen_namesakes(facts->link, facts->labels);
    }
    return facts->labels[file->id];
}
