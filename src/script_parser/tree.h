/* Making the nodes of the tree. */
#ifndef SCRIPT_PARSER_TREE_H
#define SCRIPT_PARSER_TREE_H

#include "script_parser/script.h"

/* Copies the node to the arena and works out its depth. */
const struct expression *tree_expression(struct expression node);

const struct expression *tree_number(struct span span, uint64_t number);

/* A symbol, or a function of a name. The symbol "." is the location counter. */
const struct expression *tree_named(enum expression_kind kind, struct span span, const char *name);

/* `second` is NULL if there is only one operand. */
const struct expression *tree_operation(enum expression_kind kind, const struct expression *first,
                                        const struct expression *second);

/* Appends a statement, for the caller to fill in. */
struct statement *tree_add(statement_vector *list, enum statement_kind kind, struct span span);

/* Appends `name = value;`, with the span of the value. */
struct statement *tree_add_assignment(statement_vector *list, const char *name,
                                      const struct expression *value);

struct section_description *tree_add_section(statement_vector *list, struct span span,
                                             const char *name);

#endif
