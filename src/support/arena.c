#include "support/arena.h"

#include <errno.h>
#include <stdatomic.h>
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

/* Page faults are the largest avoidable cost of a link, so memory is asked for a stretch ahead, in
 * one call. The stretch grows with the job: a small link must not pay for pages that it never uses.
 * Huge pages would be cheaper still on some machines, and five times dearer on a virtual machine
 * that hands its free ones back to the host. */
enum { PAGE = 4096, SHORTEST_STRETCH = 32 << 10, LONGEST_STRETCH = 512 << 10, BLOCK = 32 << 20 };

struct block {
    struct block *previous;
    size_t size;
};

static struct block *_Atomic newest;

/* Each thread fills a block of its own. */
static _Thread_local char *start, *next, *ready, *end;

static void add_block(size_t needed)
{
    size_t size = needed < BLOCK / 2 ? BLOCK : (needed + LONGEST_STRETCH) & ~(size_t)(PAGE - 1);
    start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED || size < needed) {
        fprintf(stderr, "%s: error: out of memory\n", program_invocation_short_name);
        exit(1);
    }
    struct block *block = (struct block *)start;
    *block = (struct block){atomic_exchange(&newest, block), size};
    next = start + sizeof *block;
    ready = start;
    end = start + size;
    __lsan_register_root_region(start, size);
}

static void make_ready(size_t needed)
{
    if (needed > (size_t)(end - next))
        add_block(needed);
    size_t stretch = (size_t)(next - start) / 8 + SHORTEST_STRETCH;
    size_t size = (next + needed - ready) + (stretch < LONGEST_STRETCH ? stretch : LONGEST_STRETCH);
    size = size < (size_t)(end - ready) ? size & ~(size_t)(PAGE - 1) : (size_t)(end - ready);
    if (size <= BLOCK) /* more may be a damaged size, which is about to be refused */
        madvise(ready, size, MADV_POPULATE_WRITE); /* only a hint, so failure does not matter */
    ready += size;
    ASAN_POISON_MEMORY_REGION(next, ready - next);
}

void *arena_allocate(size_t size)
{
    size_t needed = size < SIZE_MAX / 2 ? size + RED_ZONE + 8 : size;
    if (needed > (size_t)(ready - next))
        make_ready(needed);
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
    start = next = ready = end = NULL;
}
