/* What does it really cost? A call to printf is four bytes, and keeps thousands alive. */
#ifndef LINKER_FACTS_WEIGHTS_H
#define LINKER_FACTS_WEIGHTS_H

#include "linker/facts/facts.h"

/* A section together with all that only it keeps alive: what --gc-sections would remove if nothing
 * referred to it. A merged string counts for the section that holds the one copy. */
struct weight {
    uint64_t bytes;      /* each counted once */
    uint64_t flash, ram; /* initialised data is in both */
    uint32_t section_count;
    const struct section *owner; /* the nearest section that every chain to this one passes
                                    through (its dominator); NULL if there is none */
};

/* The first call works it out for all sections. One that no root reaches weighs nothing. */
struct weight section_weight(struct facts *facts, const struct section *section);

#endif
