/* Was this function meant to be that handler?
 *
 * Handlers' names are much alike by design: UART1_IRQHandler is one letter from UART2_IRQHandler,
 * and no slip. So this is stricter than "did you mean", which speaks only once a link has failed.
 */
#ifndef LINKER_CHECK_SPELLING_H
#define LINKER_CHECK_SPELLING_H

#include <stdbool.h>
#include <stdint.h>

/* A name, taken apart once for many comparisons. */
struct spelling {
    const char *name;
    const char *letters; /* in lower case, without underscores */
    uint32_t length;     /* of those */
};

struct spelling spelling_of(const char *name);

enum likeness { UNLIKE, OTHER_WORDS, ONE_LETTER_OFF, SAME_LETTERS };

enum likeness spelling_likeness(struct spelling function, struct spelling handler);

/* A quick first test, to spare most names the comparisons. A misspelling keeps the first two
 * letters or the last three of the name that was meant. Empty when all zeros. */
struct name_sieve {
    uint64_t starts[16], ends[16]; /* sets of hashes */
};

void sieve_add(struct name_sieve *sieve, const char *name);
bool sieve_passes(const struct name_sieve *sieve, const char *name);

#endif
