/* What the boot checks share. Each check is a function that looks at a finished link for one
 * mistake, and says nothing unless it is sure: a false alarm teaches people to ignore warnings.
 * man/glassld-checks.7.scd teaches each mistake under the name that boot.c gives it. */
#ifndef LINKER_CHECK_BOOT_H
#define LINKER_CHECK_BOOT_H

#include "linker/check/start_up.h"
#include "linker/check/usage.h"
#include "linker/check/vector_table.h"
#include "linker/check/wording.h"

typedef VECTOR(const struct symbol *) symbol_vector;

struct inspection {
    const struct link *link;
    struct facts *facts;
    struct diagnostics *diagnostics;
    const char *check; /* the name of the one that is running */

    struct vector_table table;
    struct start_up start_up;
    string_vector default_handlers; /* names in the table that nothing has replaced */

    /* The few symbols that a check needs to look at, picked out in one pass over all of them. */
    symbol_vector unwanted; /* functions that no other file uses, named a little like a handler */
    symbol_vector passed_over; /* wanted weakly, and left in a library */
    symbol_vector not_thumb;   /* code in the program that is not marked as Thumb */
    bool has_commons;

    const struct usage *usages; /* NULL until usage_of is asked */
};

struct usage usage_of(struct inspection *inspection, const struct symbol *symbol);

/* Starts the running check's message. */
PRINTF_LIKE(3, 4)
struct diagnostic *boot_report(struct inspection *inspection, struct span span, const char *pattern,
                               ...);

/* GNU ld warns of a missing entry point too, so the passes record that one as a failure. */
#define ENTRY_CHECK "entry-misspelled"

bool check_is_on(const struct link *link, const char *name);
enum severity check_severity(const struct link *link);

/* vectors.c */
void check_vectors_collected(struct inspection *inspection);
void check_vectors_not_first(struct inspection *inspection);
void check_vectors_not_const(struct inspection *inspection);

/* slots.c */
void check_thumb_bit(struct inspection *inspection);
void check_odd_vector(struct inspection *inspection);
void check_stack_outside_ram(struct inspection *inspection);
void check_stack_misaligned(struct inspection *inspection);

/* variables.c */
bool lacks_image(const struct inspection *inspection, const struct output_section *output);
void check_data_without_at(struct inspection *inspection);
void check_orphan_not_copied(struct inspection *inspection);
void check_common_sizes(struct inspection *inspection);

/* destination.c */
void check_variables_in_flash(struct inspection *inspection);
void check_start_in_flash(struct inspection *inspection);

/* copying.c */
void check_copy_source(struct inspection *inspection);
void check_copy_misaligned(struct inspection *inspection);

/* handlers.c */
string_vector find_default_handlers(const struct link *link, const struct vector_table *table);
void check_handler_misspelled(struct inspection *inspection);
void check_handler_mangled(struct inspection *inspection);
void check_handler_in_archive(struct inspection *inspection);

/* calls.c */
void check_arm_state_library(struct inspection *inspection);
void check_weak_call_in_archive(struct inspection *inspection);
void check_branch_to_next(struct inspection *inspection);

/* collected.c */
void check_constructors_collected(struct inspection *inspection);
void check_empty_image(struct inspection *inspection);

#endif
