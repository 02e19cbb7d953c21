/* The list of undefined names as it stood at each moment, replayed from the link's events. */
#ifndef LINKER_EXPLAIN_UNDEFINED_LIST_H
#define LINKER_EXPLAIN_UNDEFINED_LIST_H

#include "linker/explain/wording.h"

struct undefined_list {
    struct undefined_entry *entries; /* by symbol id + 1; entry 0 joins both ends in a ring */
    uint32_t count;
    bool has_changed; /* since it was last printed */
};

struct undefined_list undefined_list_new(const struct link *link);

/* Any event may be given; most change nothing. */
void undefined_list_follow(struct undefined_list *list, const struct event *event);

/* One row: the newest names, after a count of the others. */
void undefined_list_print(struct undefined_list *list, struct printer *printer);

#endif
