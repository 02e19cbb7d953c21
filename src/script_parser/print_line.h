/* The pieces of a printed script that fit on one line. */
#ifndef SCRIPT_PARSER_PRINT_LINE_H
#define SCRIPT_PARSER_PRINT_LINE_H

#include "script_parser/gnu/vocabulary.h"

/* In quotes, unless GNU ld would read it as one name in that mode. */
void print_name(FILE *out, const char *name, const struct mode *mode);
void print_names(FILE *out, string_vector names, const struct mode *mode, const char *separator);

void print_expression(FILE *out, const struct expression *expression);

/* before(expression), or nothing if there is no expression. */
void print_call(FILE *out, const char *before, const struct expression *expression);

void print_fill(FILE *out, struct fill fill);

/* The table's word for `value`, or else the number. */
void print_type(FILE *out, const struct keyword *table, uint32_t value);

/* Any statement that has no braces, without its semicolon. */
void print_line(FILE *out, const struct statement *statement);

#endif
