#include "support/pages.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "support/bytes.h"
#include "support/parallel.h"
#include "support/sanitizer.h"

/* A small link must not pay for pages that it never uses. So the first block is short, and pages
 * are fetched in stretches that grow with the job. */
enum { PAGE = 4 << 10, HUGE_PAGE = 2 << 20, FIRST_BLOCK = 192 << 10, BLOCK = 32 << 20 };
enum { SHORTEST_STRETCH = 16 << 10, LONGEST_STRETCH = 512 << 10 };
enum { WORTH_A_HELPER = 3 << 20, HELPERS_LEAD = 2 << 20 };

/* One mapping, and what stands at the start of its memory. */
struct block {
    struct block *previous;
    void *mapping;
    size_t size;
};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t runs_low;
    struct block *newest;
    char *taken, *fetched, *end; /* in the newest block */
    size_t total;                /* taken so far */
    bool allows_huge, allows_helper;
} supply = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

static void add_block(size_t needed)
{
    bool is_first = !supply.newest && needed < FIRST_BLOCK / 2;
    size_t size = is_first ? FIRST_BLOCK : align_up(needed + BLOCK, PAGE);
    char *mapping = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) {
        pthread_mutex_unlock(&supply.lock);
        fprintf(stderr, "%s: error: out of memory\n", program_invocation_short_name);
        exit(1);
    }
    __lsan_register_root_region(mapping, size);
    supply.fetched = mapping;
    supply.end = mapping + size;
    if (!is_first && supply.allows_huge && madvise(mapping, size, MADV_HUGEPAGE) == 0)
        supply.fetched += -(uintptr_t)mapping % HUGE_PAGE;
    struct block *block = (struct block *)supply.fetched;
    *block = (struct block){supply.newest, mapping, size};
    supply.newest = block;
    supply.taken = (char *)(block + 1);
}

/* Others may go on meanwhile. It is only a hint: a page that is touched first works the same. */
static void fetch_stretch(void)
{
    char *start = supply.fetched;
    size_t size = align_up(SHORTEST_STRETCH + supply.total / 16, PAGE);
    size = size < LONGEST_STRETCH ? size : LONGEST_STRETCH;
    size = size < (size_t)(supply.end - start) ? size : (size_t)(supply.end - start);
    supply.fetched += size;
    pthread_mutex_unlock(&supply.lock);
    madvise(start, size, MADV_POPULATE_WRITE);
    pthread_mutex_lock(&supply.lock);
}

static bool has_lead(ptrdiff_t lead)
{
    return supply.fetched == supply.end || supply.fetched - supply.taken >= lead;
}

static void *keep_ahead(void *unused)
{
    pthread_mutex_lock(&supply.lock);
    do {
        while (!has_lead(HELPERS_LEAD))
            fetch_stretch();
    } while (pthread_cond_wait(&supply.runs_low, &supply.lock) == 0);
    return unused;
}

static void call_helper(void)
{
    pthread_t thread;
    if (supply.allows_helper && thread_start(&thread, keep_ahead, NULL))
        pthread_detach(thread);
    supply.allows_helper = false; /* one is enough */
    pthread_cond_signal(&supply.runs_low);
}

char *pages_take(size_t size)
{
    pthread_mutex_lock(&supply.lock);
    if (size > (size_t)(supply.end - supply.taken))
        add_block(size);
    char *start = supply.taken;
    supply.taken += size;
    supply.total += size;
    if (size > BLOCK) /* perhaps a damaged size, which is about to be refused */
        supply.fetched = supply.taken - (uintptr_t)supply.taken % PAGE;
    if (supply.total > WORTH_A_HELPER && !has_lead(HELPERS_LEAD / 2))
        call_helper();
    while (!has_lead(0))
        fetch_stretch();
    pthread_mutex_unlock(&supply.lock);
    return start;
}

void pages_release(void)
{
    pthread_mutex_lock(&supply.lock);
    while (supply.newest) {
        struct block block = *supply.newest;
        ASAN_UNPOISON_MEMORY_REGION(block.mapping, block.size);
        __lsan_unregister_root_region(block.mapping, block.size);
        munmap(block.mapping, block.size);
        supply.newest = block.previous;
    }
    supply.taken = supply.fetched = supply.end = NULL;
    supply.total = 0;
    pthread_mutex_unlock(&supply.lock);
}

void pages_allow_helper(void)
{
    supply.allows_helper = true;
}

void pages_allow_huge(void)
{
    supply.allows_huge = true;
}
