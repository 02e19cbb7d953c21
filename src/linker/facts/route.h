/* The way from a root to one function or variable, as a reader of the source would tell it.
 *
 * The garbage collector knows only sections. Without -ffunction-sections one holds all of a file's
 * functions, so its chain may enter by one function and leave by another. A route fills that in.
 */
#ifndef LINKER_FACTS_ROUTE_H
#define LINKER_FACTS_ROUTE_H

#include "linker/facts/chains.h"

struct hop {
    const struct section *section; /* where it arrives */
    struct keeper keeper;          /* what leads there, perhaps from the same section */
};

typedef VECTOR(struct hop) hop_vector;

/* From a root to the section, and on to the definition if one is given and a reference leads there.
 * Empty if no root reaches the section. */
hop_vector route_to(struct facts *facts, const struct section *section,
                    const struct definition *definition);

#endif
