#include "support/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio_ext.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_SIZE = 64 << 10 };

bool output_is_written_in_place(const char *path)
{
    struct stat status;
    return (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) ||
           text_starts_with(path, "/dev/std") || text_starts_with(path, "/dev/fd/") ||
           text_starts_with(path, "/proc/");
}

static int open_temporary(struct output_file *file, mode_t mode)
{
    int folder_length = (int)(text_base_name(file->path) - file->path);
    int descriptor = open(text_format("%.*s.", folder_length, file->path),
                          O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    file->nameless = descriptor >= 0;
    if (file->nameless) {
        file->temporary_path = text_format("/proc/self/fd/%d", descriptor);
        return descriptor;
    }
    /* Network and Windows file systems have no nameless files, so a hidden name has to do. */
    file->temporary_path =
        text_format("%.*s.glassld-%d-%p", folder_length, file->path, (int)getpid(), (void *)file);
    return open(file->temporary_path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
}

static bool fail(const struct output_file *file, struct diagnostics *diagnostics)
{
    report_error(diagnostics, "cannot write %s: %s", file->path, strerror(errno));
    return false;
}

bool output_file_open(struct output_file *file, const char *path, bool executable,
                      struct diagnostics *diagnostics)
{
    *file = (struct output_file){.path = path};
    int descriptor = output_is_written_in_place(path)
                         ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC)
                         : open_temporary(file, executable ? 0777 : 0666);
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file->stream)
        return fail(file, diagnostics);
    file->buffer = malloc(BUFFER_SIZE); /* unlike the arena's, its pages cost nothing until used */
    setvbuf(file->stream, file->buffer, _IOFBF, BUFFER_SIZE);
    __fsetlocking(file->stream, FSETLOCKING_BYCALLER);
    return true;
}

static bool close_stream(const struct output_file *file)
{
    bool is_written = fclose(file->stream) == 0;
    free(file->buffer);
    return is_written;
}

static bool give_name(const struct output_file *file)
{
    if (!file->temporary_path)
        return true;
    if (!file->nameless)
        return rename(file->temporary_path, file->path) == 0;
    unlink(file->path);
    /* Before Linux 6.10 only root may take the short way. */
    return linkat(fileno(file->stream), "", AT_FDCWD, file->path, AT_EMPTY_PATH) == 0 ||
           linkat(AT_FDCWD, file->temporary_path, AT_FDCWD, file->path, AT_SYMLINK_FOLLOW) == 0;
}

bool output_flush(FILE *stream)
{
    /* A stream remembers that a write failed, but not why. One more write fails alike. */
    if (ferror(stream))
        put_char(stream, '\n');
    errno = EIO;
    return fflush(stream) == 0 && !ferror(stream);
}

bool output_file_commit(struct output_file *file, struct diagnostics *diagnostics)
{
    if (!output_flush(file->stream) || !give_name(file)) {
        fail(file, diagnostics);
        output_file_abandon(file);
        return false;
    }
    if (close_stream(file))
        return true;
    fail(file, diagnostics); /* a network file system may report a full disk this late */
    output_file_remove(file->path);
    return false;
}

void output_file_abandon(struct output_file *file)
{
    __fpurge(file->stream);
    close_stream(file);
    if (file->temporary_path && !file->nameless)
        unlink(file->temporary_path);
}

void output_file_remove(const char *path)
{
    if (!output_is_written_in_place(path))
        unlink(path);
}
