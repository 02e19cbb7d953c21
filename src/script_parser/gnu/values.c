/* Values in a GNU script: numbers, symbols and functions, and the statements that compute. */
#include <ctype.h>

#include "script_parser/gnu/gnu.h"

static const struct mode letters = {""};

/* 64KB, 0x100UL, 0x2000_0000: C, or a data sheet, but not a script. */
static _Noreturn void refuse_number(struct parser *parser, struct number number)
{
    struct token word = parser_peek(parser, &letters);
    const char *text = token_text(word), *tail = text + number.length;
    bool spare_tail = tail[strspn(tail, "iBbUuLl")] == 0;
    parser_blame_suspects(parser);
    parser_slip(parser, word.span, text_format("`%s' is not a number", text),
                "a number is written like 4096, 0x1000, 4K or 1M, and nothing may follow it",
                spare_tail ? text_format("write %.*s", (int)number.length, text)
                           : "write it in one of those forms");
}

static const struct expression *read_number(struct parser *parser, struct number number)
{
    struct span span = parser_ahead(parser, number.length);
    const char *text = parser_rest(parser);
    if (isdigit((unsigned char)*text) && mode_allows(&letters, text[number.length]))
        refuse_number(parser, number);
    if (number.is_garbled) {
        struct diagnostic *warning = report_warning_at(
            parser->reading->context->diagnostics, span, "`%.*s' is read as the number %s",
            (int)number.length, text, text_grouped(number.value));
        diagnostic_cause(warning, "a leading 0 or a final o means octal, b binary and d decimal");
        diagnostic_fix(warning, "put 0x before a hexadecimal number, or a name in \"quotes\"");
    }
    parser_take(parser, span);
    return tree_number(span, number.value);
}

/* call = function "(" argument {"," argument} ")" | "SIZEOF_HEADERS" */
static const struct expression *read_call(struct parser *parser, const struct function *function)
{
    struct expression node = {.span = parser->previous};
    size_t operand_count = 0;
    for (size_t i = 0; function->arguments[i]; i++) {
        parser_expect(parser, i ? "," : "(");
        if (function->arguments[i] == 'e')
            node.operands[operand_count++] = expression_read(parser);
        else
            node.name = parser_name(parser, &gnu_name, "a name");
        if (function[1].kind == EXPRESSION_ALIGN && parser_sees(parser, ","))
            function++; /* ALIGN has a second form, with two arguments */
    }
    if (*function->arguments)
        parser_expect(parser, ")");
    node.kind = function->kind;
    if (node.name && node.kind == EXPRESSION_CONSTANT && !text_equal(node.name, "MAXPAGESIZE") &&
        !text_equal(node.name, "COMMONPAGESIZE"))
        parser_fail(parser, parser_since(parser, node.span),
                    "unknown constant `%s': expected MAXPAGESIZE or COMMONPAGESIZE", node.name);
    return expression_finish(parser, node);
}

/* operand = number | call | symbol | "." */
const struct expression *gnu_read_operand(struct parser *parser)
{
    struct token token = parser_peek(parser, &gnu_symbol);
    const char *text = parser_rest(parser);
    struct number number = gnu_scan_number(text);
    if (isdigit((unsigned char)*text) || (number.length && number.length == token.span.length))
        return read_number(parser, number);
    if (*text == '/')
        parser_expected(parser, "a value");

    const char *name = parser_name(parser, &gnu_symbol, "a value");
    for (const struct function *function = gnu_functions; function->word; function++) {
        if (*function->word == *text && token_is(token, function->word))
            return read_call(parser, function);
    }
    return tree_symbol(token.span, name);
}

const struct expression *gnu_accept_call(struct parser *parser, const char *word)
{
    return parser_accept_word(parser, &gnu_symbol, word) ? expression_read_bracketed(parser) : NULL;
}

uint32_t gnu_read_type(struct parser *parser, const struct keyword *table)
{
    const struct keyword *type = keyword_accept(parser, &gnu_symbol, table);
    return type ? type->value : expression_constant(parser, expression_read(parser));
}

struct fill gnu_fill(const struct expression *value)
{
    const char *text = value->span.source->text + value->span.offset;
    size_t length = value->span.length;
    if (value->kind != EXPRESSION_NUMBER || length < 3 || strncasecmp(text, "0x", 2) != 0 ||
        !isxdigit((unsigned char)text[length - 1]))
        return (struct fill){.value = value};

    size_t digit_count = length - 2, size = (digit_count + 1) / 2;
    uint8_t *bytes = arena_allocate(size);
    for (size_t i = 0; i < digit_count; i++) { /* from the right, as the first byte may be half */
        int digit = tolower((unsigned char)text[length - 1 - i]);
        bytes[size - 1 - i / 2] |= (isdigit(digit) ? digit - '0' : digit - 'a' + 10) << i % 2 * 4;
    }
    return (struct fill){.literal = {bytes, size}};
}

/* assignment = name ("=" | "+=" | "-=" | "*=" | "/=" | "<<=" | ">>=" | "&=" | "|=") expression */
static struct statement *accept_plain_assignment(struct parser *parser, statement_vector *list)
{
    static const struct keyword compounds[] = {
        {"+=", EXPRESSION_ADD},
        {"-=", EXPRESSION_SUBTRACT},
        {"*=", EXPRESSION_MULTIPLY},
        {"/=", EXPRESSION_DIVIDE},
        {"&=", EXPRESSION_AND},
        {"|=", EXPRESSION_OR},
        {"<<=", EXPRESSION_SHIFT_LEFT},
        {">>=", EXPRESSION_SHIFT_RIGHT},
        {0},
    };
    struct token target = parser_peek(parser, &gnu_name);
    if (target.kind != TOKEN_WORD && target.kind != TOKEN_QUOTED)
        return NULL;
    /* A slash and a star after the word are no comment here: they are a folder and its wildcard. */
    if (target.kind == TOKEN_WORD &&
        text_starts_with(parser_rest(parser) + target.span.length, "/*"))
        return NULL;
    struct parser bookmark = *parser;
    parser_take(parser, target.span);
    const struct keyword *compound = NULL;
    if (!parser_accept(parser, "=")) {
        for (compound = compounds; compound->word && !parser_accept(parser, compound->word);)
            compound++;
        if (!compound->word) {
            parser_return(parser, &bookmark);
            return NULL;
        }
    }

    const char *name = token_text(target);
    const struct expression *value = expression_read(parser);
    if (compound) {
        const struct expression *old = tree_symbol(target.span, name);
        value = expression_finish(parser, (struct expression){.kind = compound->value,
                                                              .span = target.span,
                                                              .operands = {old, value}});
    }
    struct statement *statement = tree_add_assignment(list, name, value);
    statement->span = parser_since(parser, target.span);
    return statement;
}

/* definition = assignment | ("PROVIDE" | "PROVIDE_HIDDEN" | "HIDDEN") "(" assignment ")" */
bool gnu_accept_assignment(struct parser *parser, statement_vector *list)
{
    enum { PROVIDE = 1, HIDDEN = 2 };
    static const struct keyword wrappers[] = {
        {"PROVIDE", PROVIDE}, {"HIDDEN", HIDDEN}, {"PROVIDE_HIDDEN", PROVIDE | HIDDEN}, {0}};
    const struct keyword *wrapper = keyword_accept(parser, &gnu_name, wrappers);
    if (!wrapper)
        return accept_plain_assignment(parser, list);

    struct span start = parser->previous;
    parser_expect(parser, "(");
    struct statement *statement = accept_plain_assignment(parser, list);
    if (!statement) {
        parser_name(parser, &gnu_name, "a symbol's name");
        parser_expected(parser, "`='");
    }
    parser_expect(parser, ")");
    statement->span = parser_since(parser, start);
    statement->assignment.provide = wrapper->value & PROVIDE;
    statement->assignment.hidden = wrapper->value & HIDDEN;
    if (statement->assignment.provide && !statement->assignment.name)
        parser_fail(parser, statement->span, "the location counter cannot be PROVIDEd");
    return true;
}

/* anywhere = "ENTRY" "(" name ")" | "ASSERT" "(" expression "," message ")"
 *          | definition (";" | ",") */
bool gnu_accept_anywhere(struct parser *parser, statement_vector *list)
{
    struct token first = parser_peek(parser, &gnu_name);
    if (first.kind == TOKEN_MARK) /* most often the `*` of an input rule */
        return false;
    if (token_is(first, "ENTRY")) {
        parser_take(parser, first.span);
        const char *name = parser_bracketed_name(parser, &gnu_name, "the entry point's name");
        tree_add(list, STATEMENT_ENTRY, parser_since(parser, first.span))->name = name;
    } else if (token_is(first, "ASSERT")) {
        const struct expression *assertion = gnu_read_operand(parser);
        tree_add(list, STATEMENT_ASSERT, assertion->span)->assertion = assertion;
    } else if (!gnu_accept_assignment(parser, list)) {
        return false;
    } else if (!parser_accept(parser, ",")) {
        parser_expect_semicolon(parser);
    }
    return true;
}
