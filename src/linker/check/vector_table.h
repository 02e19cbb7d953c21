/* Finding the vector table among the inputs.
 *
 * At reset a Cortex-M or a ColdFire reads two words from the start of its flash: the first value
 * of the stack pointer, and the address of the code to run. The handlers' addresses follow.
 */
#ifndef LINKER_CHECK_VECTOR_TABLE_H
#define LINKER_CHECK_VECTOR_TABLE_H

#include "linker/model/relocation.h"

enum { WORD = 4 };

/* A slot that holds the address of something. Zeros and constants are not listed. */
struct vector_slot {
    uint32_t number;
    const struct section *part; /* the table's section, or one that goes on from it */
    uint32_t relocation;        /* of that section */
    const struct section *code; /* where the handler is; NULL if that is not known */
};

struct vector_table {
    const struct section *section; /* NULL if the inputs have no table; it may have been removed */
    uint32_t reset_offset;         /* of slot 1, since the script may supply slot 0 with LONG() */
    uint32_t stack_relocation;     /* of slot 0, or NO_RELOCATION */
    const struct step *stack_step; /* that LONG(), if there is one */
    VECTOR(struct vector_slot) handlers; /* the first is slot 1 */
};

struct vector_table vector_table_of(const struct link *link);

static inline bool table_is_linked(const struct vector_table *table)
{
    return table->section && section_is_placed(table->section);
}

/* The index, in its part's file, of the symbol that the slot names. */
static inline uint32_t slot_symbol(const struct link *link, struct vector_slot slot)
{
    return section_relocation(link, slot.part, slot.relocation).symbol;
}

/* The rest are in table_place.c. */

/* Of a table that is linked: where it is while the program runs, and where it is stored. */
uint32_t table_address(const struct vector_table *table);
uint32_t table_load_address(const struct vector_table *table);

/* The word that the relocation leaves in that part of the table. */
uint32_t table_word(const struct link *link, const struct section *part, uint32_t relocation);

/* It is among the variables, so it is not there until the start-up code has run. */
bool table_is_variable(const struct link *link, const struct vector_table *table);

/* It has a place in the flash, but is stored at another, and no copy loop can write to flash. */
bool table_is_copied_to_flash(const struct link *link, const struct vector_table *table);

/* Plain code or constants that lie where the table should; NULL if there are none. */
const struct section *table_usurper(const struct link *link, const struct vector_table *table);

/* Where the reset handler is stored; the table must be linked. */
uint32_t table_code_address(const struct vector_table *table);

#endif
