/* Tree to text, in GNU syntax. Reading what is printed gives the same tree again. */
#ifndef SCRIPT_PARSER_PRINT_H
#define SCRIPT_PARSER_PRINT_H

#include <stdio.h>

#include "script_parser/script.h"

void script_print(FILE *out, statement_vector statements);

/* On one line, with only the brackets that are needed. */
const char *expression_text(const struct expression *expression);

/* An assignment, assertion, input rule, data item or fill, on one line and without a semicolon. */
const char *statement_text(const struct statement *statement);

#endif
