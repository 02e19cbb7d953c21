#include "support/arena.h"

#include "support/bytes.h"
#include "support/pages.h"
#include "support/sanitizer.h"

enum { SHARE = 8 << 10 };

/* Each thread takes a share of memory at a time, and then needs no lock to hand it out. */
static _Thread_local char *next, *end;

static void take_share(size_t size)
{
    char *start = pages_take(size);
    ASAN_POISON_MEMORY_REGION(start, size);
    if (start != end) /* or else it adds to what was left */
        next = start;
    end = start + size;
}

void *arena_allocate(size_t size)
{
    size_t needed = size < SIZE_MAX / 2 ? align_up(size + RED_ZONE, 8) : SIZE_MAX / 2;
    if (needed >= (size_t)(end - next))
        take_share(needed + SHARE);
    void *result = next;
    next += needed;
    ASAN_UNPOISON_MEMORY_REGION(result, size);
    return result;
}

void *arena_copy(const void *bytes, size_t size)
{
    void *copy = arena_allocate(size);
    return size ? memcpy(copy, bytes, size) : copy;
}

void arena_release(void)
{
    pages_release();
    next = end = NULL;
}
