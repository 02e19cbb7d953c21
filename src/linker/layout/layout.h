/* The passes that decide where each section goes, in the order in which they run. */
#ifndef LINKER_LAYOUT_LAYOUT_H
#define LINKER_LAYOUT_LAYOUT_H

#include "linker/model/link.h"

void match_sections(struct link *link);     /* match.c */
void mark_live_sections(struct link *link); /* gc.c */
void place_sections(struct link *link);     /* place.c */
void merge_sections(struct link *link);     /* merge.c */
void lay_out(struct link *link);            /* layout.c */

#endif
