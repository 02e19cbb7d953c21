#include "support/arena.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
enum { RED_ZONE = 16 }; /* a poisoned gap after each allocation, so that overruns are caught */
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define __lsan_register_root_region(start, size) ((void)0)
#define __lsan_unregister_root_region(start, size) ((void)0)
enum { RED_ZONE = 0 };
#endif

/* Page faults are the largest avoidable cost of a big link, and one huge page saves 511 of them.
 * Clearing a huge page would be much of a small link, so the first block has ordinary pages. */
enum { FIRST_BLOCK = 256 << 10, HUGE_PAGE = 2 << 20, LATER_BLOCK = 32 << 20 };

struct block {
    struct block *previous;
    size_t size;
};

static struct block *newest;
static char *next, *end;

static void add_block(size_t needed)
{
    size_t size = newest || needed > FIRST_BLOCK / 2 ? LATER_BLOCK : FIRST_BLOCK;
    if (needed > size / 2)
        size = needed + (size_t)2 * HUGE_PAGE;
    char *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED || size < needed) {
        fprintf(stderr, "%s: error: out of memory\n", program_invocation_short_name);
        exit(1);
    }
    *(struct block *)start = (struct block){newest, size};
    newest = (struct block *)start;
    next = start + sizeof *newest;
    end = start + size;
    if (size > FIRST_BLOCK) {
        next += -(uintptr_t)next % HUGE_PAGE;
        madvise(next, end - next, MADV_HUGEPAGE); /* only a hint, so failure does not matter */
    }
    ASAN_POISON_MEMORY_REGION(next, end - next);
    __lsan_register_root_region(start, size);
}

void *arena_allocate(size_t size)
{
    size_t room = end - next;
    if (size > room || room - size < RED_ZONE + 8)
        add_block(size);
    void *result = next;
    next += (size + RED_ZONE + 7) & ~(size_t)7;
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
    while (newest) {
        struct block block = *newest;
        ASAN_UNPOISON_MEMORY_REGION(newest, block.size);
        __lsan_unregister_root_region(newest, block.size);
        munmap(newest, block.size);
        newest = block.previous;
    }
    next = end = NULL;
}
