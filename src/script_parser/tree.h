/* Making the nodes of the tree. */
#ifndef SCRIPT_PARSER_TREE_H
#define SCRIPT_PARSER_TREE_H

#include "script_parser/script.h"
#include "support/name_table.h"

/* Copies the node to the arena and works out its depth. */
const struct expression *tree_expression(struct expression node);

const struct expression *tree_number(struct span span, uint64_t number);

/* The symbol "." is the location counter. */
const struct expression *tree_symbol(struct span span, const char *name);

/* A function of a name, such as ADDR(.text). */
const struct expression *tree_named(enum expression_kind kind, struct span span, const char *name);

/* `second` is NULL if there is only one operand. */
const struct expression *tree_operation(enum expression_kind kind, const struct expression *first,
                                        const struct expression *second);

/* ADDR(section) + SIZEOF(section) */
const struct expression *tree_section_end(struct span span, const char *section);

/* ORIGIN(region) + LENGTH(region) */
const struct expression *tree_region_end(struct span span, const char *region);

/* ALIGN(value, alignment), or just the value if there is nothing to align. */
const struct expression *tree_aligned(const struct expression *value, uint64_t alignment);

/* Appends a statement, for the caller to fill in. */
struct statement *tree_add(statement_vector *list, enum statement_kind kind, struct span span);

/* Appends `name = value;`, with the span of the value. */
struct statement *tree_add_assignment(statement_vector *list, const char *name,
                                      const struct expression *value);

/* Appends `. = ALIGN(alignment);`, unless there is nothing to align. */
void tree_add_alignment(statement_vector *list, struct span span, uint64_t alignment);

void tree_add_assertion(statement_vector *list, const struct expression *test, const char *message);

/* Appends `ASSERT(value <= limit, message)`. */
void tree_add_limit(statement_vector *list, const struct expression *value,
                    const struct expression *limit, const char *message);

void tree_add_data(statement_vector *list, uint8_t size, const struct expression *value);

/* `name`, or else name_2, name_3 and so on: the first that `taken` does not hold yet. */
const char *tree_fresh_name(struct name_table *taken, const char *name);

struct section_description *tree_add_section(statement_vector *list, struct span span,
                                             const char *name);

#endif
