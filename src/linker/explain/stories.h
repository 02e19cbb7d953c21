/* The explanations, one to a file. */
#ifndef LINKER_EXPLAIN_STORIES_H
#define LINKER_EXPLAIN_STORIES_H

#include "linker/explain/wording.h"

void explain_resolve(struct printer *printer);
void explain_gc(struct printer *printer);
void explain_layout(struct printer *printer);
void explain_relocations(struct printer *printer);
void explain_why(struct printer *printer, const char *what);
void print_summary(struct printer *printer);

/* One region's part of the summary, with the `most` largest things in it. */
void print_region(struct printer *printer, const struct region_use *region, uint32_t most);

#endif
