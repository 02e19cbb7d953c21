#include "support/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

struct job {
    parallel_work *work;
    void *context;
    uint32_t count;
    atomic_uint next_piece, next_thread;
};

static void *take_pieces(void *shared)
{
    struct job *job = shared;
    unsigned thread = job->next_thread++;
    for (uint32_t piece; (piece = job->next_piece++) < job->count;)
        job->work(job->context, piece, thread);
    return NULL;
}

unsigned usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void parallel_for(uint32_t count, unsigned threads, parallel_work *work, void *context)
{
    struct job job = {work, context, count};
    pthread_t helpers[MOST_THREADS - 1];
    unsigned started = 0;
    /* If a thread cannot be had, the others simply take more pieces. */
    while (started + 1 < threads && started + 1 < count && started + 1 < MOST_THREADS &&
           started + 1 < usable_cores() &&
           pthread_create(&helpers[started], NULL, take_pieces, &job) == 0)
        started++;
    take_pieces(&job);
    while (started)
        pthread_join(helpers[--started], NULL);
}
