/* Messages about two inputs that were compiled for different worlds. */
#ifndef TARGET_ARM_MISMATCH_H
#define TARGET_ARM_MISMATCH_H

#include "target/arm/attributes.h"
#include "target/target.h"

struct mismatch_side {
    const char *file;
    struct attribute attribute;
};

/* An error or a warning, as the tag deserves, unless an option silences it. */
void mismatch_report(const struct target_options *options, struct mismatch_side earlier,
                     struct mismatch_side later, struct diagnostics *diagnostics);

/* Reports an attribute that rules its file out, whatever the other inputs are. */
void mismatch_check_alone(const struct target_options *options, struct mismatch_side side,
                          struct diagnostics *diagnostics);

#endif
