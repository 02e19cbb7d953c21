/* Tokens on demand, and the messages for text that does not fit the grammar. */
#include "script_parser/parser.h"

enum { LONGEST_QUOTATION = 40 };

/* What a message quotes as one word. */
static const struct mode any_word = {".$"};

_Noreturn void parser_give_up(const struct parser *parser)
{
    longjmp(parser->reading->on_mistake, 1);
}

struct span parser_ahead(const struct parser *parser, size_t length)
{
    return (struct span){parser->source, parser->line, parser->offset, length};
}

static void advance(struct parser *parser, size_t length)
{
    const char *at = parser->source->text + parser->offset, *end = at + length;
    for (; (at = memchr(at, '\n', end - at)); at++)
        parser->line++;
    parser->offset += length;
}

static void skip_comment(struct parser *parser, const char *start)
{
    const char *end = start + 2;
    while (*(end = strchrnul(end, '*')) && end[1] != '/')
        end++;
    if (!*end)
        parser_fail(parser, parser_ahead(parser, 2), "this comment is never closed with `*/'");
    advance(parser, end + 2 - start);
}

static bool is_stray(unsigned char c)
{
    return (c && c < ' ') || c >= 0x7f || c == '@' || c == '`' || c == '\'';
}

/* Text that was pasted from a web page is full of no-break spaces. GNU ld reads past them. */
static void skip_stray_byte(struct parser *parser, unsigned char c)
{
    if (!parser->has_stray_bytes) {
        struct diagnostic *warning =
            report_warning_at(parser->reading->context->diagnostics, parser_ahead(parser, 1),
                              "ignoring invalid character 0x%02x, and any others in this file", c);
        diagnostic_fix(warning, "delete it; if it is part of a name, put the name in \"quotes\"");
    }
    parser->has_stray_bytes = true;
    parser->offset++;
}

const char *parser_skip_blanks(struct parser *parser)
{
    const struct dialect *dialect = parser->reading->dialect;
    for (;;) {
        const char *at = parser->source->text + parser->offset;
        bool slashes = at[0] == '/' && at[1] == '/';
        if (*at == ' ' || (*at >= '\t' && *at <= '\r')) {
            parser->line += *at == '\n';
            parser->offset++;
        } else if (at[0] == '/' && at[1] == '*') {
            skip_comment(parser, at);
        } else if (slashes ? dialect->has_slash_comments
                           : *at == '#' && dialect->has_hash_comments) {
            parser->offset += strchrnul(at, '\n') - at;
        } else if (is_stray(*at)) {
            skip_stray_byte(parser, *at);
        } else {
            if (slashes && !parser->slashes.source)
                parser->slashes = parser_ahead(parser, 2);
            return at;
        }
    }
}

static bool is_plain(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c >= '0' && c <= '9');
}

bool mode_allows(const struct mode *mode, char c)
{
    return is_plain(c) || (c > ' ' && strchr(mode->marks, c));
}

/* `+=`, `-=`, `/=`, or the start of a comment. */
static bool interrupts_name(const char *at)
{
    return (at[1] == '=' && strchr("+-/", *at)) || (at[0] == '/' && at[1] == '*');
}

struct token parser_peek(struct parser *parser, const struct mode *mode)
{
    const char *start = parser_rest(parser), *end = start;
    if (*start == '"') {
        end = strchr(start + 1, '"');
        if (!end)
            parser_fail(parser, parser_ahead(parser, 1), "this quotation mark is never closed");
        return (struct token){TOKEN_QUOTED, parser_ahead(parser, end + 1 - start)};
    }
    while (is_plain(*end) ||
           (mode_allows(mode, *end) && (mode->is_pattern || !interrupts_name(end))))
        end++;
    if (end > start)
        return (struct token){TOKEN_WORD, parser_ahead(parser, end - start)};
    return (struct token){*start ? TOKEN_MARK : TOKEN_END, parser_ahead(parser, *start != 0)};
}

void parser_take(struct parser *parser, struct span span)
{
    parser->previous = span;
    if (span.source->text[span.offset] == '"') /* no other token can hold a line break */
        advance(parser, span.length);
    else
        parser->offset += span.length;
}

void parser_return(struct parser *parser, const struct parser *bookmark)
{
    parser->offset = bookmark->offset;
    parser->line = bookmark->line;
    parser->previous = bookmark->previous;
}

struct span parser_since(const struct parser *parser, struct span first)
{
    first.length = parser->previous.offset + parser->previous.length - first.offset;
    return first;
}

bool token_is(struct token token, const char *word)
{
    const char *text = token.span.source->text + token.span.offset;
    return token.kind == TOKEN_WORD && *text == *word &&
           strncmp(text, word, token.span.length) == 0 && !word[token.span.length];
}

const char *token_text(struct token token)
{
    size_t quotes = token.kind == TOKEN_QUOTED;
    return text_copy(token.span.source->text + token.span.offset + quotes,
                     token.span.length - 2 * quotes);
}

void parser_expect(struct parser *parser, const char *mark)
{
    if (!parser_accept(parser, mark))
        parser_expected(parser, text_format("`%s'", mark));
}

bool parser_accept_word(struct parser *parser, const struct mode *mode, const char *word)
{
    if (*parser_rest(parser) != *word)
        return false;
    struct token token = parser_peek(parser, mode);
    if (!token_is(token, word))
        return false;
    parser_take(parser, token.span);
    return true;
}

void parser_expect_word(struct parser *parser, const struct mode *mode, const char *word)
{
    if (!parser_accept_word(parser, mode, word))
        parser_expected(parser, text_format("`%s'", word));
}

struct token parser_name_token(struct parser *parser, const struct mode *mode, const char *what)
{
    struct token token = parser_peek(parser, mode);
    if (token.kind != TOKEN_WORD && token.kind != TOKEN_QUOTED)
        parser_expected(parser, what);
    parser_take(parser, token.span);
    return token;
}

const char *parser_name(struct parser *parser, const struct mode *mode, const char *what)
{
    return token_text(parser_name_token(parser, mode, what));
}

const char *parser_bracketed_name(struct parser *parser, const struct mode *mode, const char *what)
{
    parser_expect(parser, "(");
    const char *name = parser_name(parser, mode, what);
    parser_expect(parser, ")");
    return name;
}

struct span parser_open_block(struct parser *parser)
{
    parser_expect(parser, "{");
    return parser->previous;
}

bool parser_next_statement(struct parser *parser, struct span opening)
{
    parser->slashes = parser->unended_line = NOWHERE;
    while (parser_accept(parser, ";"))
        continue;
    if (*parser_rest(parser))
        return !(opening.source && parser_accept(parser, "}"));
    if (opening.source)
        parser_fail(parser, opening,
                    "syntax error: this `{' is never closed: expected `}' before the end of "
                    "the file");
    return false;
}

void parser_skip_block(struct parser *parser)
{
    static const struct mode anything = {".$'"};
    struct span opening = parser_open_block(parser);
    parser_descend(parser);
    while (parser_next_statement(parser, opening)) {
        if (parser_sees(parser, "{"))
            parser_skip_block(parser);
        else
            parser_take(parser, parser_peek(parser, &anything).span);
    }
    parser_ascend(parser);
}

void parser_descend(struct parser *parser)
{
    if (++parser->reading->nesting > DEEPEST_NESTING)
        parser_fail(parser, parser->previous, "this is nested more than %d levels deep",
                    DEEPEST_NESTING);
}

void parser_ascend(struct parser *parser)
{
    parser->reading->nesting--;
}

_Noreturn void parser_unsupported(const struct parser *parser, struct span span, const char *what)
{
    parser_fail(parser, span, "`%s' is not supported", what);
}

_Noreturn void parser_slip(const struct parser *parser, struct span span, const char *text,
                           const char *cause, const char *fix)
{
    struct diagnostic *error = parser_report(parser, span, "syntax error: %s", text);
    error->name = "script-colon";
    diagnostic_cause(error, "%s", cause);
    diagnostic_fix(error, "%s", fix);
    parser_give_up(parser);
}

static const char *quotation(struct token token)
{
    if (token.kind == TOKEN_END)
        return "the end of the file";
    bool cut = token.span.length > LONGEST_QUOTATION;
    return text_format("`%.*s%s'", cut ? LONGEST_QUOTATION : (int)token.span.length,
                       token.span.source->text + token.span.offset, cut ? "..." : "");
}

static _Noreturn void lacks_semicolon(const struct parser *parser, struct span last,
                                      const char *cause)
{
    const char *word = quotation((struct token){TOKEN_WORD, last});
    parser_slip(parser, last, text_format("expected `;' after %s", word), cause,
                "end the statement with a semicolon");
}

void parser_blame_suspects(const struct parser *parser)
{
    if (parser->slashes.source)
        parser_slip(parser, parser->slashes, "`//' does not start a comment here",
                    "a GNU linker script has only C's older kind of comment",
                    "write /* comment */");
    if (parser->unended_line.source)
        lacks_semicolon(parser, parser->unended_line,
                        "without it, the `*' that starts the next line is read as `times'");
}

void parser_expect_semicolon(struct parser *parser)
{
    if (parser_accept(parser, ";"))
        return;
    struct token next = parser_peek(parser, &any_word);
    if (next.span.line == parser->previous.line && next.kind != TOKEN_END &&
        !parser_sees(parser, "}"))
        parser_expected(parser, "`;'");
    parser_blame_suspects(parser);
    lacks_semicolon(parser, parser->previous,
                    text_format("without it, the statement runs on into %s at %s", quotation(next),
                                span_place(next.span)));
}

_Noreturn void parser_expected(struct parser *parser, const char *what)
{
    struct token found = parser_peek(parser, &any_word);
    parser_blame_suspects(parser);
    bool at_end = found.kind == TOKEN_END && parser->previous.source;
    parser_fail(parser, at_end ? parser->previous : found.span,
                "syntax error: expected %s, found %s", what, quotation(found));
}
