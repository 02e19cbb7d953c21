#include "support/arena.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "support/pages.h"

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

/* Pages are fetched a stretch at a time. The stretch grows with the job, since a small link must
 * not pay for pages that it never uses. */
enum { PAGE = 4096, SHORTEST_STRETCH = 32 << 10, LONGEST_STRETCH = 512 << 10, BLOCK = 32 << 20 };

enum { WORTH_HUGE_PAGES = 160 << 10, WORTH_A_HELPER = 3 << 20, STRETCHES_AHEAD = 4 };

struct block {
    struct block *previous;
    size_t size;
};

static struct block *_Atomic newest;

/* Each thread fills a block of its own. */
static _Thread_local char *start, *next, *ready, *asked_for, *end;
static _Thread_local bool is_huge;       /* the rest of the block */
static _Thread_local size_t used_so_far; /* roughly */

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
    ready = asked_for = start;
    is_huge = false;
    end = start + size;
    __lsan_register_root_region(start, size);
}

/* Has the helper start halfway through a long range, so that two cores share it. */
static void ask_ahead(size_t size, size_t stretch)
{
    char *from = ready + (size > 2 * stretch ? size / 2 & ~(size_t)(PAGE - 1) : size);
    if (asked_for < from)
        asked_for = from;
    for (; asked_for < ready + size + STRETCHES_AHEAD * stretch &&
           stretch <= (size_t)(end - asked_for);
         asked_for += stretch)
        pages_fetch_soon(asked_for, stretch);
}

static void make_ready(size_t needed)
{
    if (needed > (size_t)(end - next))
        add_block(needed);
    used_so_far += needed;
    char *huge =
        used_so_far > WORTH_HUGE_PAGES && !is_huge ? pages_make_huge(ready, end - ready) : NULL;
    if (huge && needed <= (size_t)(end - huge)) {
        next = next > huge ? next : huge; /* a new block starts with its header */
        ready = asked_for = huge;
        is_huge = true;
    }
    size_t stretch = (used_so_far / 16 + SHORTEST_STRETCH) & ~(size_t)(PAGE - 1);
    stretch = stretch < LONGEST_STRETCH ? stretch : LONGEST_STRETCH;
    size_t size = (next + needed - ready) + stretch;
    size = size < (size_t)(end - ready) ? size & ~(size_t)(PAGE - 1) : (size_t)(end - ready);
    if (size <= BLOCK) { /* more may be a damaged size, which is about to be refused */
        if (used_so_far > WORTH_A_HELPER)
            ask_ahead(size, stretch);
        pages_fetch(ready, size);
    }
    used_so_far += stretch;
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
    start = next = ready = asked_for = end = NULL;
    used_so_far = 0;
}
