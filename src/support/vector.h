/* A growing array in the arena. All zeros is an empty vector.
 *
 *     VECTOR(int) primes = {0};
 *     VECTOR_PUSH(&primes, 2);
 *     FOR_EACH (prime, primes)
 *         printf("%d\n", prime);
 */
#ifndef SUPPORT_VECTOR_H
#define SUPPORT_VECTOR_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "support/arena.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a type or a declared name cannot stand in brackets */
#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* `item` is a copy of each element in turn. The body may push to the vector, and sees what it
 * pushed. `break` and `continue` work as usual: the inner loop only declares the variable. */
#define FOR_EACH(item, vector)                                                                     \
    for (uint32_t item##_index = 0, item##_broke = 0;                                              \
         !item##_broke && item##_index < (vector).count; item##_index++)                           \
        for (__typeof__(*(vector).items) item = (item##_broke = 1, (vector).items[item##_index]);  \
             item##_broke; item##_broke = 0)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef VECTOR(const char *) string_vector;

static inline void *vector_grow(const void *items, uint32_t *capacity, size_t item_size)
{
    size_t used = *capacity * item_size;
    *capacity = *capacity ? *capacity * 2 : 4;
    void *larger = arena_allocate(*capacity * item_size);
    return items ? memcpy(larger, items, used) : larger;
}

#define VECTOR_PUSH(vector, ...)                                                                   \
    do {                                                                                           \
        __typeof__(*(vector)->items) pushed_ = __VA_ARGS__;                                        \
        __typeof__(vector) vector_ = (vector);                                                     \
        if (!vector_->items || vector_->count == vector_->capacity)                                \
            vector_->items = vector_grow(vector_->items, &vector_->capacity, sizeof pushed_);      \
        vector_->items[vector_->count++] = pushed_;                                                \
    } while (0)

#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])

/* qsort is not stable, so `compare` must break every tie that could reach the output. */
#define VECTOR_SORT(vector, compare)                                                               \
    ((vector)->count > 1                                                                           \
         ? qsort((vector)->items, (vector)->count, sizeof *(vector)->items, (compare))             \
         : (void)0)

/* A binary search: how many items of a sorted vector meet `is_before`, which speaks of `item`. */
#define LOWER_BOUND(vector, item, is_before)                                                       \
    __extension__({                                                                                \
        uint32_t low_ = 0, high_ = (vector).count;                                                 \
        while (low_ < high_) {                                                                     \
            uint32_t middle_ = low_ + (high_ - low_) / 2;                                          \
            __auto_type(item) = (vector).items[middle_];                                           \
            if (is_before)                                                                         \
                low_ = middle_ + 1;                                                                \
            else                                                                                   \
                high_ = middle_;                                                                   \
        }                                                                                          \
        low_;                                                                                      \
    })

/* -1, 0 or 1, for comparison functions. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#endif
