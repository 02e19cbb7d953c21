#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/arena.h"

enum { LARGEST_STREAM = 256 << 20 }; /* so that /dev/zero is refused and not read for ever */

enum { SMALL_FILE = 16 << 10 }; /* up to here, copying is quicker than mapping */

static bool has_drained_pipe; /* a fact about the process, like the arena */

bool file_has_drained_pipe(void)
{
    return has_drained_pipe;
}

static bool read_stream(int descriptor, struct bytes *contents)
{
    size_t capacity = 4096, size = 0;
    uint8_t *data = arena_allocate(capacity);
    for (ssize_t got; (got = read(descriptor, data + size, capacity - size));) {
        if (got < 0)
            return false;
        size += got;
        if (size == LARGEST_STREAM) {
            errno = EFBIG;
            return false;
        }
        if (size == capacity)
            data = memcpy(arena_allocate(capacity *= 4), data, size);
    }
    *contents = (struct bytes){data, size};
    return true;
}

static bool read_open_file(int descriptor, struct bytes *contents)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    has_drained_pipe |= S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode);
    if (!S_ISREG(status.st_mode) || status.st_size == 0)
        return read_stream(descriptor, contents);
    if (status.st_size <= SMALL_FILE) {
        uint8_t *copy = arena_allocate(status.st_size);
        ssize_t size = read(descriptor, copy, status.st_size);
        *contents = (struct bytes){copy, size};
        return size >= 0;
    }
    void *data = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    *contents = (struct bytes){data, status.st_size};
    return data != MAP_FAILED;
}

bool file_read(const char *path, struct bytes *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool done = read_open_file(descriptor, contents);
    int cause = errno;
    close(descriptor);
    errno = cause;
    return done;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}
