/* For the story of resolution: what one file, or one script, said about names. */
#ifndef LINKER_EXPLAIN_MENTIONS_H
#define LINKER_EXPLAIN_MENTIONS_H

#include "linker/explain/wording.h"

/* A run of the link's events. */
struct mentions {
    const struct event *items;
    uint32_t count;
};

/* The rows "exports" and "needs", and all that print_choices has. */
void print_mentions(struct printer *printer, struct mentions mentions);

/* A row for each name that had a definition already. Those between two folded files are left out.
 */
void print_choices(struct printer *printer, struct mentions mentions);

#endif
