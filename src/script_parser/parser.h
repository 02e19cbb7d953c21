/* What the parsers of all dialects share: reading tokens, and stopping at a mistake.
 *
 * A compiler first cuts its text into tokens and then parses them. That cannot be done with a
 * linker script: `a-b` is a subtraction in an expression and one name elsewhere, and `*` may be a
 * product or a wildcard. Only the grammar knows which, so the parser asks for one token at a time
 * and says, with a `struct mode`, which characters make a word at this point.
 */
#ifndef SCRIPT_PARSER_PARSER_H
#define SCRIPT_PARSER_PARSER_H

#include <setjmp.h>

#include "script_parser/parse.h"

enum {
    DEEPEST_NESTING = 1000, /* brackets and blocks in the text, and levels of an expression */
    DEEPEST_INCLUDE = 32,
    MOST_INCLUDES = 10000,
    MOST_INCLUDED_BYTES = 16 << 20,
};

/* Letters, digits and `_` are always part of a word. */
struct mode {
    const char *marks; /* the other characters that are */
    bool is_pattern;   /* if so, the word runs on through `=` and through what opens a comment */
};

enum token_kind { TOKEN_END, TOKEN_WORD, TOKEN_QUOTED, TOKEN_MARK };

struct token {
    enum token_kind kind;
    struct span span;
};

struct parser;

struct dialect {
    /* Reads a number, a name or a call: what stands between an expression's operators. */
    const struct expression *(*read_operand)(struct parser *parser);
    bool has_hash_comments, has_slash_comments;
    bool includes_from_own_folder;
};

/* One for a script and all that it includes. */
struct reading {
    const struct dialect *dialect;
    struct script_context *context;
    void *dialect_state;
    uint32_t nesting, include_count;
    uint64_t included_bytes;
    jmp_buf on_mistake;
};

/* One for each file. A copy of it is a bookmark to which the parser can return. */
struct parser {
    struct reading *reading;
    const struct parser *includer; /* NULL in the outermost file */
    const struct source *source;
    uint32_t offset, line; /* of the next character */
    struct span previous;  /* the last token that was taken */
    bool has_stray_bytes;

    /* A slip often derails the parser only some tokens later. These are the suspects in the
     * statement that is being read. */
    struct span slashes;      /* `//`, where the dialect has no such comments */
    struct span unended_line; /* the last token before a line that starts like an input rule */
};

/* Calls `read` on the source. False if that met a mistake, which has then been reported. */
bool parser_run(struct reading *reading, const struct source *source,
                void (*read)(struct parser *parser, void *result), void *result);

/* A parser for the file that `name`, just taken, stands for. */
struct parser parser_include(struct parser *parser, const char *name);

/* Both skip blanks and comments, and return the text from there on. The parser looks at each token
 * many times before it takes it, so parser_rest has a short cut for the characters that can start
 * no blank, comment or stray byte: in ASCII, those from `(' to `}' but three. */
const char *parser_skip_blanks(struct parser *parser);

static inline const char *parser_rest(struct parser *parser)
{
    const char *at = parser->source->text + parser->offset;
    return *at >= '(' && *at <= '}' && *at != '/' && *at != '@' && *at != '`'
               ? at
               : parser_skip_blanks(parser);
}

/* The next `length` bytes, as they lie after parser_rest. */
struct span parser_ahead(const struct parser *parser, size_t length);

/* Where the next token starts, for parser_since. */
static inline struct span parser_here(struct parser *parser)
{
    parser_rest(parser);
    return parser_ahead(parser, 0);
}

struct token parser_peek(struct parser *parser, const struct mode *mode);
void parser_take(struct parser *parser, struct span span);

/* Goes back to a copy that was made earlier. */
void parser_return(struct parser *parser, const struct parser *bookmark);

/* From the start of `first` to the end of the last token that was taken. */
struct span parser_since(const struct parser *parser, struct span first);

bool mode_allows(const struct mode *mode, char c);
bool token_is(struct token token, const char *word);
const char *token_text(struct token token); /* without quotes */

/* Punctuation. `sees` only looks, `accept` takes it if it is there, and `expect` insists. */
static inline bool parser_sees(struct parser *parser, const char *mark)
{
    const char *rest = parser_rest(parser);
    return *rest == *mark && (!mark[1] || text_starts_with(rest, mark));
}

static inline bool parser_accept(struct parser *parser, const char *mark)
{
    if (!parser_sees(parser, mark))
        return false;
    parser_take(parser, parser_ahead(parser, strlen(mark)));
    return true;
}

void parser_expect(struct parser *parser, const char *mark);
void parser_expect_semicolon(struct parser *parser);

bool parser_accept_word(struct parser *parser, const struct mode *mode, const char *word);
void parser_expect_word(struct parser *parser, const struct mode *mode, const char *word);

/* A word or a quoted name. `what` is for the message, such as "a region's name". */
struct token parser_name_token(struct parser *parser, const struct mode *mode, const char *what);
const char *parser_name(struct parser *parser, const struct mode *mode, const char *what);
const char *parser_bracketed_name(struct parser *parser, const struct mode *mode, const char *what);

/* Takes `{`, and returns where it stands. */
struct span parser_open_block(struct parser *parser);

/* True while another statement follows, up to the `}` of `opening`, which is then taken; or up to
 * the end of the file if `opening` is NOWHERE. Spare semicolons are passed over. */
bool parser_next_statement(struct parser *parser, struct span opening);

/* Passes over braces and whatever is between them. */
void parser_skip_block(struct parser *parser);

/* Around each step of recursion, so that no script can overflow the stack. */
void parser_descend(struct parser *parser);
void parser_ascend(struct parser *parser);

/* After a syntax error the rest of a script can only be guessed at, so the first mistake ends the
 * reading: these jump back to parser_run. All memory is the arena's, so nothing leaks. */
#define parser_report(parser, ...)                                                                 \
    report_error_at((parser)->reading->context->diagnostics, __VA_ARGS__)
#define parser_fail(parser, ...) (parser_report(parser, __VA_ARGS__), parser_give_up(parser))
_Noreturn void parser_give_up(const struct parser *parser);
_Noreturn void parser_expected(struct parser *parser, const char *what);

/* Refuses, by name, something of a vendor's language that glassld does not do. */
_Noreturn void parser_unsupported(const struct parser *parser, struct span span, const char *what);

/* One of the well-known slips of the pen, with its cause and its fix. */
_Noreturn void parser_slip(const struct parser *parser, struct span span, const char *text,
                           const char *cause, const char *fix);

/* Fails if one of the parser's suspects explains why the statement makes no sense. */
void parser_blame_suspects(const struct parser *parser);

#endif
