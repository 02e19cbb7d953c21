/* Expressions. Every dialect has C's operators; they differ only in what stands between them. */
#ifndef SCRIPT_PARSER_EXPRESSION_H
#define SCRIPT_PARSER_EXPRESSION_H

#include "script_parser/parser.h"

/* How tightly an operator binds. Those with two operands lie between these. */
enum { PRECEDENCE_CONDITIONAL = 0, PRECEDENCE_UNARY = 11 };

struct operator_spelling {
    const char *mark;
    enum expression_kind kind;
    int precedence;
};

/* NULL if that kind is not written with an operator. */
const struct operator_spelling *expression_operator(enum expression_kind kind);

const struct expression *expression_read(struct parser *parser);
const struct expression *expression_read_bracketed(struct parser *parser);

/* Completes a node whose text began at node.span and has just ended. */
const struct expression *expression_finish(struct parser *parser, struct expression node);

/* The value of an expression that must be known before there is a layout. */
uint64_t expression_constant(const struct parser *parser, const struct expression *expression);

#endif
