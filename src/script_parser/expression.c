/* Reading operators by precedence climbing: one function, told how weak an operator it may still
 * take, does the work of the ten grammar rules that C has for them. */
#include "script_parser/expression.h"

#include "script_parser/print.h"
#include "script_parser/tree.h"

/* Where one mark starts another, the longer stands first. */
static const struct operator_spelling operators[] = {
    {"||", EXPRESSION_LOGICAL_OR, 1},
    {"&&", EXPRESSION_LOGICAL_AND, 2},
    {"|", EXPRESSION_OR, 3},
    {"^", EXPRESSION_XOR, 4},
    {"&", EXPRESSION_AND, 5},
    {"==", EXPRESSION_EQUAL, 6},
    {"!=", EXPRESSION_NOT_EQUAL, 6},
    {"<<", EXPRESSION_SHIFT_LEFT, 8},
    {">>", EXPRESSION_SHIFT_RIGHT, 8},
    {"<=", EXPRESSION_LESS_EQUAL, 7},
    {">=", EXPRESSION_GREATER_EQUAL, 7},
    {"<", EXPRESSION_LESS, 7},
    {">", EXPRESSION_GREATER, 7},
    {"+", EXPRESSION_ADD, 9},
    {"-", EXPRESSION_SUBTRACT, 9},
    {"*", EXPRESSION_MULTIPLY, 10},
    {"/", EXPRESSION_DIVIDE, 10},
    {"%", EXPRESSION_REMAINDER, 10},
    {"-", EXPRESSION_NEGATE, PRECEDENCE_UNARY},
    {"~", EXPRESSION_COMPLEMENT, PRECEDENCE_UNARY},
    {"!", EXPRESSION_NOT, PRECEDENCE_UNARY},
};

const struct operator_spelling *expression_operator(enum expression_kind kind)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (operators[i].kind == kind)
            return &operators[i];
    }
    return NULL;
}

static const struct operator_spelling *peek_operator(struct parser *parser, bool unary)
{
    const char *rest = parser_rest(parser);
    if (!strchr("|&^=!<>+-*/%~", *rest) || text_starts_with(rest, "/DISCARD/"))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (*rest == *operators[i].mark && (operators[i].precedence == PRECEDENCE_UNARY) == unary &&
            text_starts_with(rest, operators[i].mark))
            return &operators[i];
    }
    return NULL;
}

const struct expression *expression_finish(struct parser *parser, struct expression node)
{
    node.span = parser_since(parser, node.span);
    const struct expression *expression = tree_expression(node);
    if (expression->depth > DEEPEST_NESTING)
        parser_fail(parser, parser->previous, "this expression is more than %d operators deep",
                    DEEPEST_NESTING);
    return expression;
}

/* unary = ("-" | "~" | "!" | "+") unary | "(" expression ")" | operand */
static const struct expression *read_unary(struct parser *parser)
{
    while (parser_accept(parser, "+"))
        continue;
    if (parser_sees(parser, "("))
        return expression_read_bracketed(parser);
    const struct operator_spelling *sign = peek_operator(parser, true);
    if (!sign)
        return parser->reading->dialect->read_operand(parser);

    parser_expect(parser, sign->mark);
    struct expression node = {.kind = sign->kind, .span = parser->previous};
    parser_descend(parser);
    node.operands[0] = read_unary(parser);
    parser_ascend(parser);
    return expression_finish(parser, node);
}

/* binary = unary {operator binary} */
static const struct expression *read_binary(struct parser *parser, int weakest)
{
    struct span start = parser_here(parser);
    const struct expression *left = read_unary(parser);
    for (;;) {
        const struct operator_spelling *sign = peek_operator(parser, false);
        if (!sign || sign->precedence < weakest)
            return left;
        if (parser->line > parser->previous.line && !parser->unended_line.source &&
            parser_sees(parser, "*("))
            parser->unended_line = parser->previous;
        parser_expect(parser, sign->mark);
        parser_descend(parser);
        const struct expression *right = read_binary(parser, sign->precedence + 1);
        parser_ascend(parser);
        left = expression_finish(
            parser,
            (struct expression){.kind = sign->kind, .span = start, .operands = {left, right}});
    }
}

/* expression = binary ["?" expression ":" expression] */
const struct expression *expression_read(struct parser *parser)
{
    struct expression node = {.kind = EXPRESSION_CONDITIONAL, .span = parser_here(parser)};
    parser_descend(parser);
    const struct expression *result = read_binary(parser, PRECEDENCE_CONDITIONAL + 1);
    if (parser_accept(parser, "?")) {
        node.operands[0] = result;
        node.operands[1] = expression_read(parser);
        parser_expect(parser, ":");
        node.operands[2] = expression_read(parser);
        result = expression_finish(parser, node);
    }
    parser_ascend(parser);
    return result;
}

const struct expression *expression_read_bracketed(struct parser *parser)
{
    parser_expect(parser, "(");
    const struct expression *inner = expression_read(parser);
    parser_expect(parser, ")");
    return inner;
}

static uint64_t divide(const struct parser *parser, const struct expression *expression, int64_t a,
                       int64_t b)
{
    bool quotient = expression->kind == EXPRESSION_DIVIDE;
    if (b == 0)
        parser_fail(parser, expression->span, "division by zero");
    if (b == -1) /* the most negative number, divided by -1, would trap */
        return quotient ? -(uint64_t)a : 0;
    return quotient ? a / b : a % b;
}

static uint64_t combine(const struct parser *parser, const struct expression *expression,
                        uint64_t a, uint64_t b)
{
    switch (expression->kind) {
    case EXPRESSION_MULTIPLY: return a * b;
    case EXPRESSION_DIVIDE:
    case EXPRESSION_REMAINDER: return divide(parser, expression, (int64_t)a, (int64_t)b);
    case EXPRESSION_ADD: return a + b;
    case EXPRESSION_SUBTRACT: return a - b;
    case EXPRESSION_SHIFT_LEFT: return b < 64 ? a << b : 0;
    case EXPRESSION_SHIFT_RIGHT: return b < 64 ? a >> b : 0;
    case EXPRESSION_LESS: return (int64_t)a < (int64_t)b;
    case EXPRESSION_LESS_EQUAL: return (int64_t)a <= (int64_t)b;
    case EXPRESSION_GREATER: return (int64_t)a > (int64_t)b;
    case EXPRESSION_GREATER_EQUAL: return (int64_t)a >= (int64_t)b;
    case EXPRESSION_EQUAL: return a == b;
    case EXPRESSION_NOT_EQUAL: return a != b;
    case EXPRESSION_AND: return a & b;
    case EXPRESSION_XOR: return a ^ b;
    case EXPRESSION_OR: return a | b;
    case EXPRESSION_MIN: return (int64_t)a < (int64_t)b ? a : b;
    case EXPRESSION_MAX: return (int64_t)a > (int64_t)b ? a : b;
    default:
        parser_fail(parser, expression->span, "%s is not a constant", expression_text(expression));
    }
}

uint64_t expression_constant(const struct parser *parser, const struct expression *expression)
{
    const struct expression *const *operands = expression->operands;
    if (expression->kind == EXPRESSION_NUMBER)
        return expression->number;
    if (expression->kind == EXPRESSION_SYMBOL)
        parser_fail(parser, expression->span, "`%s' is not a known constant at this point",
                    expression->name);
    uint64_t first = operands[0] ? expression_constant(parser, operands[0]) : 0;
    switch (expression->kind) {
    case EXPRESSION_NEGATE: return -first;
    case EXPRESSION_COMPLEMENT: return ~first;
    case EXPRESSION_NOT: return !first;
    case EXPRESSION_LOGICAL_AND: return first && expression_constant(parser, operands[1]);
    case EXPRESSION_LOGICAL_OR: return first || expression_constant(parser, operands[1]);
    case EXPRESSION_CONDITIONAL: return expression_constant(parser, operands[first ? 1 : 2]);
    default:
        return combine(parser, expression, first,
                       operands[1] ? expression_constant(parser, operands[1]) : 0);
    }
}
