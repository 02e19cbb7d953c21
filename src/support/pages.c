#include "support/pages.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>

#include "support/parallel.h"

enum { QUEUE_LENGTH = 64, HELPER_STACK = 64 << 10, HUGE_PAGE = 2 << 20 };

static _Thread_local bool allows_huge; /* a short-lived thread would leave most of one unused */

/* One thread writes the queue, and the helper reads it. */
static struct {
    struct request {
        char *start;
        size_t size;
    } requests[QUEUE_LENGTH];
    atomic_uint written, read;
    sem_t waiting;
} queue;

static _Thread_local enum { FORBIDDEN, ALLOWED, RUNNING } helper;

void pages_fetch(char *start, size_t size)
{
    madvise(start, size, MADV_POPULATE_WRITE);
}

void pages_allow_huge(void)
{
    allows_huge = true;
}

char *pages_make_huge(char *start, size_t size)
{
    size_t gap = -(uintptr_t)start % HUGE_PAGE;
    return allows_huge && gap < size && madvise(start + gap, size - gap, MADV_HUGEPAGE) == 0
               ? start + gap
               : NULL;
}

static void *serve_requests(void *unused)
{
    while (sem_wait(&queue.waiting) == 0) {
        struct request request = queue.requests[queue.read % QUEUE_LENGTH];
        queue.read++;
        pages_fetch(request.start, request.size);
    }
    return unused;
}

static bool start_helper(void)
{
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, HELPER_STACK);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    bool is_running = usable_cores() > 1 && sem_init(&queue.waiting, 0, 0) == 0 &&
                      pthread_create(&thread, &attributes, serve_requests, NULL) == 0;
    pthread_attr_destroy(&attributes);
    return is_running;
}

void pages_allow_helper(void)
{
    helper = ALLOWED;
}

void pages_fetch_soon(char *start, size_t size)
{
    if (helper == ALLOWED)
        helper = start_helper() ? RUNNING : FORBIDDEN;
    if (helper != RUNNING || queue.written - queue.read == QUEUE_LENGTH)
        return;
    queue.requests[queue.written++ % QUEUE_LENGTH] = (struct request){start, size};
    sem_post(&queue.waiting);
}
