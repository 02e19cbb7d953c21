/* How does the program use each symbol? The answer takes a look at every relocation, so a check
 * asks only once it has a suspect. */
#ifndef LINKER_CHECK_USAGE_H
#define LINKER_CHECK_USAGE_H

#include "linker/model/relocation.h"

/* A relocation of a section in the program. */
struct site {
    const struct section *section; /* NULL: there is none */
    uint32_t offset;
};

struct usage {
    struct site call;    /* the first branch to it */
    struct site address; /* the first other use */
};

/* By symbol id. `ignored_files` is by file id, or NULL. */
const struct usage *find_usages(const struct link *link, const bool *ignored_files);

#endif
