/* GNU ld's script language, read by recursive descent: a function for each rule of the grammar.
 *
 * The rule stands above its function. In it [x] is optional, {x} repeats, and | separates choices.
 * A gnu_read_ function insists on its rule; a gnu_accept_ function reads nothing and returns false
 * if the text starts otherwise. Start at commands.c.
 */
#ifndef SCRIPT_PARSER_GNU_GNU_H
#define SCRIPT_PARSER_GNU_GNU_H

#include "script_parser/expression.h"
#include "script_parser/gnu/vocabulary.h"
#include "script_parser/tree.h"

typedef void statement_reader(struct parser *parser, statement_vector *list);

/* commands.c */
const struct script *gnu_parse(const struct source *source, struct script_context *context);

/* Calls `read` for each statement between braces, and in the files that are included there. */
void gnu_read_block(struct parser *parser, statement_reader *read, statement_vector *list);

/* Fails if `name`, read where a colon must follow, has swallowed that colon. */
void gnu_blame_colon(struct parser *parser, struct token name);

/* values.c */
const struct expression *gnu_read_operand(struct parser *parser);
bool gnu_accept_assignment(struct parser *parser, statement_vector *list);
bool gnu_accept_anywhere(struct parser *parser, statement_vector *list);
struct fill gnu_fill(const struct expression *value);

/* word "(" expression ")", or NULL if another word comes. */
const struct expression *gnu_accept_call(struct parser *parser, const char *word);

/* A word of the table, or a constant expression. */
uint32_t gnu_read_type(struct parser *parser, const struct keyword *table);

/* memory.c */
void gnu_read_attributes(struct parser *parser, struct region_description *region);
statement_reader gnu_read_region, gnu_read_segment;

/* sections.c */
statement_reader gnu_read_placement;

/* input_rules.c */
statement_reader gnu_read_input_rule;

#endif
