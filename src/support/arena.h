/* Memory that lasts as long as the program.
 *
 * Nearly all that a linker builds is needed until the output is written, so nothing is freed on
 * its own. Allocation is then a pointer bump, and no code has to think about ownership.
 */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include <stddef.h>

/* Zeroed, and aligned to 8. It never fails: without memory the program ends with status 1. */
__attribute__((malloc, returns_nonnull)) void *arena_allocate(size_t size);
__attribute__((returns_nonnull)) void *arena_copy(const void *bytes, size_t size);

/* Frees everything at once. For tests, which run many jobs in one process. */
void arena_release(void);

#define NEW(type) ((type *)arena_allocate(sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)arena_allocate(sizeof(type) * (size_t)(count)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
