/* Input rules, which choose the sections that go into an output: KEEP(*lib.a:uart.o(.text.*)) */
#include "script_parser/gnu/gnu.h"
#include "support/file.h"

/* wildcard = ["EXCLUDE_FILE" "(" {pattern} ")"] pattern */
static const char *read_wildcard(struct parser *parser, string_vector *excluded, const char *what)
{
    if (parser_accept_word(parser, &gnu_pattern, "EXCLUDE_FILE")) {
        parser_expect(parser, "(");
        do
            VECTOR_PUSH(excluded, parser_name(parser, &gnu_pattern, "a file's name or `)'"));
        while (!parser_accept(parser, ")"));
    }
    return parser_name(parser, &gnu_pattern, what);
}

/* Takes `SORT(` or one of its kin. */
static enum sort_key accept_sort(struct parser *parser)
{
    const struct keyword *sort =
        parser_sees(parser, "S") ? keyword_accept(parser, &gnu_pattern, gnu_sorts) : NULL;
    if (!sort)
        return SORT_UNSPECIFIED;
    parser_expect(parser, "(");
    return sort->value;
}

static bool can_nest(enum sort_key key)
{
    return key == SORT_BY_NAME || key == SORT_BY_ALIGNMENT;
}

/* sections = wildcard | sort "(" wildcard ")" | sort "(" sort "(" wildcard ")" ")" */
static struct section_pattern read_section_pattern(struct parser *parser)
{
    struct section_pattern pattern = {.sort = accept_sort(parser)};
    enum sort_key inner = pattern.sort ? accept_sort(parser) : SORT_UNSPECIFIED;
    if (inner && !(can_nest(pattern.sort) && can_nest(inner)))
        parser_fail(parser, parser->previous,
                    "only SORT_BY_NAME and SORT_BY_ALIGNMENT can stand inside each other");
    pattern.wildcard = read_wildcard(parser, &pattern.excluded_files, "a section's name or `)'");
    if (inner)
        parser_expect(parser, ")");
    if (pattern.sort)
        parser_expect(parser, ")");
    pattern.then_sort = inner == pattern.sort ? SORT_UNSPECIFIED : inner;
    return pattern;
}

/* A comma separates only if it stands alone: `.a,` is a name, as it is for GNU ld. */
static void read_section_patterns(struct parser *parser, struct input_rule *rule, bool square)
{
    do {
        VECTOR_PUSH(&rule->patterns, read_section_pattern(parser));
        parser_accept_word(parser, &gnu_pattern, ",");
    } while (square ? !parser_accept_word(parser, &gnu_pattern, "]") : !parser_accept(parser, ")"));
}

/* flags = "INPUT_SECTION_FLAGS" "(" ["!"] flag {"&" ["!"] flag} ")" */
static void read_flags(struct parser *parser, struct input_rule *rule)
{
    parser_expect(parser, "(");
    do {
        uint32_t *set = parser_accept(parser, "!") ? &rule->forbidden_flags : &rule->required_flags;
        const struct keyword *flag = keyword_accept(parser, &gnu_symbol, gnu_section_flags);
        if (!flag)
            parser_expected(parser, "a section flag such as SHF_WRITE");
        *set |= flag->value;
    } while (parser_accept(parser, "&"));
    parser_expect(parser, ")");
}

/* files = wildcard | ("SORT_BY_NAME" | "SORT_NONE") "(" wildcard ")" */
static void read_files(struct parser *parser, struct input_rule *rule)
{
    enum sort_key sort = accept_sort(parser);
    if (sort == SORT_BY_ALIGNMENT || sort == SORT_BY_PRIORITY)
        parser_fail(parser, parser->previous, "files can be sorted only by name");
    rule->sort_files = sort == SORT_BY_NAME;
    rule->file_wildcard = read_wildcard(parser, &rule->excluded_files,
                                        "an input rule such as *(.text), an assignment or `}'");
    if (sort)
        parser_expect(parser, ")");
}

/* Any word can be a file's name here, so the text of a `//` comment would be read as files. */
static void check_file_name(struct parser *parser, const char *name)
{
    if (text_starts_with(name, "//") && !strpbrk(name, "*?[:") && !file_exists(name))
        parser_blame_suspects(parser);
}

/* selection = [flags] (files ["(" {sections [","]} ")"] | "[" {sections [","]} "]") */
static void read_selection(struct parser *parser, struct input_rule *rule)
{
    if (parser_accept_word(parser, &gnu_pattern, "INPUT_SECTION_FLAGS"))
        read_flags(parser, rule);
    if (parser_accept_word(parser, &gnu_pattern, "[")) {
        rule->file_wildcard = "*";
        read_section_patterns(parser, rule, true);
        return;
    }
    read_files(parser, rule);
    check_file_name(parser, rule->file_wildcard);
    if (parser_accept(parser, "("))
        read_section_patterns(parser, rule, false);
}

/* input-rule = selection | "KEEP" "(" selection ")" | "CONSTRUCTORS" | "SORT(CONSTRUCTORS)"
 *            | "CREATE_OBJECT_SYMBOLS" */
void gnu_read_input_rule(struct parser *parser, statement_vector *list)
{
    struct span start = parser_here(parser);
    struct input_rule rule = {.keep = parser_accept_word(parser, &gnu_pattern, "KEEP")};
    if (rule.keep)
        parser_expect(parser, "(");
    read_selection(parser, &rule);
    if (rule.keep)
        parser_expect(parser, ")");

    /* These two words served object formats older than ELF. */
    if (!rule.patterns.count && (text_equal(rule.file_wildcard, "CONSTRUCTORS") ||
                                 text_equal(rule.file_wildcard, "CREATE_OBJECT_SYMBOLS")))
        return;
    tree_add(list, STATEMENT_INPUT_RULE, parser_since(parser, start))->rule = rule;
}
