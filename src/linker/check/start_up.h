/* What does the start-up code copy and clear?
 *
 * RAM holds rubbish at power-on. Before main, a loop copies the first values of the variables from
 * flash, and another clears the rest. They learn where from symbols that the script defines, or
 * from a table that it fills with LONG(). Every vendor names those differently, so they are known
 * by their values: which of the script's symbols does the reset code use, and what do they bound?
 */
#ifndef LINKER_CHECK_START_UP_H
#define LINKER_CHECK_START_UP_H

#include "linker/check/vector_table.h"

/* A number that the start-up code gets from the script. */
struct script_value {
    uint32_t value;
    const struct symbol *symbol; /* NULL for a word in a table */
    const struct step *step;     /* the assignment, or the LONG() */
    const struct section *user;  /* the code that reads it */
};

struct ram_range {
    const struct output_section *output; /* in which it starts */
    bool is_copied;                      /* else it is cleared */
    struct script_value start, end;
    struct script_value source; /* of a row in a table; otherwise it has no step */
};

static inline bool range_is_empty(const struct ram_range *range)
{
    return !range->output->size || range->end.value == range->start.value;
}

struct start_up {
    VECTOR(struct script_value) symbols;
    VECTOR(struct ram_range) ranges;
};

struct start_up start_up_of(const struct link *link, const struct vector_table *table);

/* Like _sidata or _data_loadaddr. When the value is wrong, only the name says what was meant. */
bool is_named_as_source(const char *name);

/* The LONG() that the symbol is the address of. It has no step if there is none. */
struct script_value word_behind(struct script_value label);

/* "_sdata", or the expression of a word in a table. */
const char *script_value_name(struct script_value value);

#endif
