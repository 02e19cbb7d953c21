/* Did you mean...? */
#ifndef LINKER_FACTS_NEAREST_H
#define LINKER_FACTS_NEAREST_H

#include "linker/facts/facts.h"

enum { MOST_NEAREST = 4 };

/* Start with {wanted}, and offer it the candidates one by one. */
struct nearest {
    const char *wanted;
    bool takes_longer; /* also names that hold `wanted` as a part, after all slips of the pen */
    const char *names[MOST_NEAREST];  /* the best first; of equals, the one offered first */
    unsigned distances[MOST_NEAREST]; /* 0: only the case differs; 1 or 2: so many slips; more:
                                         a longer name */
    uint32_t count;
};

/* The wanted name itself is never taken, nor any name twice. */
void nearest_offer(struct nearest *nearest, const char *name);

/* Offers the global names that a file or a script defines, or that a library could. */
void nearest_offer_symbols(struct nearest *nearest, const struct link *link);

#endif
