/* Sharing independent pieces of work between the processor's cores.
 *
 * The data model knows nothing of threads. A piece may read anything, and allocate in the arena,
 * but may write only to what is its own. So the result never depends on which thread took which
 * piece.
 */
#ifndef SUPPORT_PARALLEL_H
#define SUPPORT_PARALLEL_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

enum { MOST_THREADS = 8 };

/* Returns false if there is no second core, or no thread to be had. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* `thread` is below MOST_THREADS, and can index buffers that are used again from piece to piece. */
typedef void parallel_work(void *context, uint32_t piece, unsigned thread);

/* Does pieces 0 to count - 1 on at most `threads` threads, and returns when all are done. */
void parallel_for(uint32_t count, unsigned threads, parallel_work *work, void *context);

#endif
