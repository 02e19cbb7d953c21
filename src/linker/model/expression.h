/* Working out the script's expressions.
 *
 * A value is a plain number, an absolute address, or an offset in an output section. The kind
 * matters inside a section, where a plain number that is assigned counts from the section's start:
 * there `. = 0x10;` means 16 bytes into the section, and not address 16.
 */
#ifndef LINKER_MODEL_EXPRESSION_H
#define LINKER_MODEL_EXPRESSION_H

#include "linker/model/link.h"

/* An expression may name what is only laid out later, so each is worked out several times. */
enum phase {
    PHASE_LOADING,  /* files are still joining; there are no addresses */
    PHASE_RESOLVED, /* all files are in; there are still no addresses */
    PHASE_TRIAL,    /* addresses may yet change, so nothing is an error */
    PHASE_FINAL,
};

/* Where an expression stands. */
struct scope {
    struct link *link;
    enum phase phase;
    struct output_section *output; /* NULL outside all output sections */
    uint64_t dot;
};

/* The expression as an absolute number, as an address, an alignment or a length needs it.
 * Returns false, and leaves `result` alone, if that is not known in this phase. */
bool expression_evaluate(const struct scope *scope, const struct expression *expression,
                         uint64_t *result);

/* The same for the right side of `. = ...`, where a number inside a section is an offset. */
bool expression_evaluate_dot(const struct scope *scope, const struct expression *expression,
                             uint64_t *result);

/* Arithmetic is 64 bits wide, but a negative address counts down from the top of 32 bits. */
static inline uint64_t address_from(uint64_t value)
{
    return value >> 32 == UINT32_MAX ? (uint32_t)value : value;
}

/* Nothing but numbers, and arithmetic on them. */
bool expression_is_constant(const struct expression *expression);

/* It has a node of that kind with that name, as `ADDR(.data) + 4` has. It may be NULL. */
bool expression_names(const struct expression *expression, enum expression_kind kind,
                      const char *name);

/* Carries out a step that assigns to a symbol, and sets its `value` and `is_active`. */
void assignment_perform(const struct scope *scope, struct step *step);

/* Works out the origin and length of each region. */
void regions_evaluate(const struct scope *scope);

#endif
