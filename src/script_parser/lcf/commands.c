/* Reading an .lcf file. Assignments, numbers and a segment's attributes are read as GNU's are. */
#include <ctype.h>

#include "script_parser/gnu/gnu.h"
#include "script_parser/lcf/lcf.h"

static const struct mode lcf_name = {".$"};
static const struct mode lcf_pattern = {".$*?-+~"};

static struct lcf *lcf_of(const struct parser *parser)
{
    return parser->reading->dialect_state;
}

static bool accept(struct parser *parser, const char *word)
{
    return parser_accept_word(parser, &lcf_name, word);
}

static void refuse_unsupported(struct parser *parser)
{
    static const struct keyword words[] = {
        {"INCLUDE"},        {"ZERO_FILL_UNINITIALIZED"},
        {"WRITES0COMMENT"}, {"GROUP"},
        {"INITVAL"},        {"FORCEACTIVE"},
        {"FORCEFILES"},     {0},
    };
    const struct keyword *found = keyword_accept(parser, &lcf_name, words);
    if (found)
        parser_unsupported(parser, parser->previous, found->word);
}

/* operand = number | ("ADDR" | "SIZEOF") "(" name ")" | "ALIGN" "(" expression ")" | symbol */
static const struct expression *read_operand(struct parser *parser)
{
    struct token token = parser_peek(parser, &lcf_name);
    if (isdigit((unsigned char)*parser_rest(parser)) || token_is(token, "ADDR") ||
        token_is(token, "SIZEOF") || token_is(token, "ALIGN"))
        return gnu_read_operand(parser);
    const char *name = parser_name(parser, &lcf_name, "a value");
    if (parser_sees(parser, "("))
        parser_unsupported(parser, token.span, name);
    return tree_symbol(token.span, name);
}

static struct lcf_segment *find_segment(const struct lcf *lcf, const char *name)
{
    FOR_EACH (segment, lcf->segments) {
        if (text_equal(segment->region.name, name))
            return segment;
    }
    return NULL;
}

static struct lcf_segment *read_segment_name(struct parser *parser)
{
    const char *name = parser_name(parser, &lcf_name, "a segment's name");
    struct lcf_segment *segment = find_segment(lcf_of(parser), name);
    if (!segment)
        parser_fail(parser, parser->previous, "MEMORY has no segment named `%s' above this line",
                    name);
    return segment;
}

static const struct expression *read_constant(struct parser *parser)
{
    const struct expression *written = expression_read(parser);
    /* `LENGTH = 4K > rom.bin` sends a segment to a file of its own. It reads as an expression. */
    if ((written->kind == EXPRESSION_GREATER || written->kind == EXPRESSION_SHIFT_RIGHT) &&
        written->operands[1]->kind != EXPRESSION_NUMBER)
        parser_unsupported(parser, written->operands[1]->span, "> file");
    uint64_t value = expression_constant(parser, written);
    if (value > UINT32_MAX)
        parser_fail(parser, written->span, "this does not fit in 32 bits");
    return tree_number(written->span, value);
}

/* origin = "AFTER" "(" name {"," name} ")" | expression */
static void read_origin(struct parser *parser, struct lcf_segment *segment)
{
    if (!accept(parser, "AFTER")) {
        segment->region.origin = read_constant(parser);
        return;
    }
    parser_expect(parser, "(");
    do
        VECTOR_PUSH(&segment->after, read_segment_name(parser));
    while (parser_accept(parser, ","));
    parser_expect(parser, ")");
}

/* segment = name [attributes] ":" "ORIGIN" "=" origin [","] "LENGTH" "=" expression */
static void read_segment(struct parser *parser)
{
    struct lcf *lcf = lcf_of(parser);
    struct lcf_segment *segment = NEW(struct lcf_segment);
    segment->region.name = parser_name(parser, &lcf_name, "a segment's name or `}'");
    segment->span = parser->previous;
    segment->number = lcf->segments.count;
    if (find_segment(lcf, segment->region.name))
        parser_fail(parser, segment->span, "`%s' is defined twice", segment->region.name);
    if (segment->number == MOST_SEGMENTS)
        parser_fail(parser, segment->span, "MEMORY may have at most %d segments", MOST_SEGMENTS);
    if (parser_sees(parser, "("))
        gnu_read_attributes(parser, &segment->region);
    parser_expect(parser, ":");
    if (accept(parser, "org") || accept(parser, "origin"))
        parser_unsupported(parser, parser->previous, "the PowerPC dialect, with org and len");
    parser_expect_word(parser, &lcf_name, "ORIGIN");
    parser_expect(parser, "=");
    read_origin(parser, segment);
    parser_accept(parser, ",");
    parser_expect_word(parser, &lcf_name, "LENGTH");
    parser_expect(parser, "=");
    const struct expression *length = read_constant(parser);
    segment->region.length = length->number ? length : NULL;
    segment->span = parser_since(parser, segment->span);

    parser_accept(parser, ",");
    refuse_unsupported(parser);
    if (parser_accept(parser, ">"))
        parser_unsupported(parser, parser->previous, "> file");
    VECTOR_PUSH(&lcf->segments, segment);
}

static bool accept_assignment(struct parser *parser, line_vector *lines)
{
    statement_vector one = {0};
    if (!gnu_accept_assignment(parser, &one))
        return false;
    VECTOR_PUSH(lines, (struct lcf_line){one.items[0]});
    parser_expect_semicolon(parser);
    return true;
}

static void add_selector(struct parser *parser, line_vector *lines, struct lcf_selector selector)
{
    struct lcf *lcf = lcf_of(parser);
    selector.span = parser_since(parser, selector.span);
    selector.number = lcf->selectors.count;
    check_selector_count(parser, selector.span, selector.number);
    VECTOR_PUSH(&lcf->selectors, arena_copy(&selector, sizeof selector));
    VECTOR_PUSH(lines, (struct lcf_line){.selector = VECTOR_LAST(lcf->selectors)});
}

/* selection = "STATICINIT" | "OBJECT" "(" name "," file ")" | (file | "*") "(" {name [","]} ")" */
static void read_selection(struct parser *parser, line_vector *lines, uint64_t alignment)
{
    struct lcf_selector selector = {parser_here(parser), .alignment = alignment};
    if (accept(parser, "STATICINIT")) {
        selector.name = ".init_array";
        selector.is_constructors = true;
        selector.alignment = 0; /* a gap would end the list */
        add_selector(parser, lines, selector);
        return;
    }
    selector.is_object = accept(parser, "OBJECT");
    if (selector.is_object) {
        parser_expect(parser, "(");
        selector.name = parser_name(parser, &lcf_name, "a function's name");
        parser_expect(parser, ",");
    }
    const char *file =
        parser_name(parser, &lcf_pattern, "a file's name, `*', an assignment or `}'");
    selector.file = text_equal(file, "*") ? NULL : file;
    if (selector.is_object) {
        parser_expect(parser, ")");
        add_selector(parser, lines, selector);
        return;
    }
    if (!parser_accept(parser, "("))
        parser_fail(parser, parser->previous,
                    "`%s' is no command that is supported, and no `(section)' follows it", file);
    for (bool is_last = false; !is_last;) {
        selector.name = parser_name(parser, &lcf_pattern, "a section's name");
        parser_accept(parser, ",");
        is_last = parser_accept(parser, ")");
        add_selector(parser, lines, selector);
    }
}

/* content = assignment ";" | ("WRITEB" | "WRITEH" | "WRITEW" | "ALIGNALL") "(" expression ")"
 *         | "EXCEPTION" | selection */
static void read_content(struct parser *parser, line_vector *lines, uint64_t *alignment)
{
    static const struct keyword writes[] = {{"WRITEB", 1}, {"WRITEH", 2}, {"WRITEW", 4}, {0}};
    refuse_unsupported(parser);
    if (accept_assignment(parser, lines) || accept(parser, "EXCEPTION"))
        return;
    const struct keyword *write = keyword_accept(parser, &lcf_name, writes);
    if (write) {
        struct span start = parser->previous;
        struct statement data = {STATEMENT_DATA};
        data.data = (struct data_item){write->value, false, expression_read_bracketed(parser)};
        data.span = parser_since(parser, start);
        VECTOR_PUSH(lines, (struct lcf_line){arena_copy(&data, sizeof data)});
    } else if (accept(parser, "ALIGNALL")) {
        parser_expect(parser, "(");
        *alignment = read_constant(parser)->number;
        if (__builtin_popcountll(*alignment) != 1)
            parser_fail(parser, parser->previous, "an alignment must be a power of two");
        parser_expect(parser, ")");
    } else {
        read_selection(parser, lines, *alignment);
    }
}

/* section = name ":" ["AT" "(" expression ")"] "{" {content} "}" [(">" | ">>") segment] */
static const struct lcf_section *read_section(struct parser *parser)
{
    struct lcf_section *section = NEW(struct lcf_section);
    section->name = parser_name(parser, &lcf_name, "a section's name, an assignment or `}'");
    section->span = parser->previous;
    parser_expect(parser, ":");
    section->load_address = gnu_accept_call(parser, "AT");
    uint64_t alignment = 0;
    for (struct span opening = parser_open_block(parser); parser_next_statement(parser, opening);)
        read_content(parser, &section->lines, &alignment);

    if (parser_accept(parser, ">>") || parser_accept(parser, ">")) {
        section->segment = read_segment_name(parser);
        section->segment->section_count++;
    } else if (!section->load_address) {
        parser_fail(parser, section->span, "%s has no place: expected `> segment' after its `}'",
                    section->name);
    }
    return section;
}

/* sections = "{" {assignment ";" | section} "}" */
static void read_sections(struct parser *parser)
{
    struct lcf *lcf = lcf_of(parser);
    lcf->span = parser->previous;
    for (struct span opening = parser_open_block(parser); parser_next_statement(parser, opening);) {
        refuse_unsupported(parser);
        if (!accept_assignment(parser, &lcf->lines))
            VECTOR_PUSH(&lcf->lines, (struct lcf_line){.section = read_section(parser)});
    }
}

/* names = "{" {name [","]} "}" */
static void read_names(struct parser *parser, string_vector *names)
{
    for (struct span opening = parser_open_block(parser); parser_next_statement(parser, opening);) {
        VECTOR_PUSH(names, parser_name(parser, &lcf_pattern, "a name or `}'"));
        parser_accept(parser, ",");
    }
}

/* command = "MEMORY" "{" {segment} "}" | "SECTIONS" sections
 *         | ("KEEP_SECTION" | "REF_INCLUDE" | "FORCE_ACTIVE") names */
static void read_file(struct parser *parser, void *result)
{
    struct lcf *lcf = result;
    while (parser_next_statement(parser, NOWHERE)) {
        refuse_unsupported(parser);
        if (accept(parser, "MEMORY")) {
            for (struct span opening = parser_open_block(parser);
                 parser_next_statement(parser, opening);)
                read_segment(parser);
        } else if (accept(parser, "SECTIONS")) {
            read_sections(parser);
        } else if (accept(parser, "KEEP_SECTION") || accept(parser, "REF_INCLUDE")) {
            read_names(parser, &lcf->kept_sections);
            if (lcf->kept_sections.count > MOST_SELECTORS)
                parser_fail(parser, parser->previous, "a script may keep at most %d sections",
                            MOST_SELECTORS);
        } else if (accept(parser, "FORCE_ACTIVE")) {
            struct span start = parser->previous;
            string_vector roots = {0};
            read_names(parser, &roots);
            if (roots.count) /* GNU ld refuses an empty EXTERN */
                tree_add(&lcf->statements, STATEMENT_EXTERN, start)->names = roots;
        } else {
            parser_expected(parser, "MEMORY, SECTIONS, KEEP_SECTION, REF_INCLUDE or FORCE_ACTIVE");
        }
    }
    if (!lcf->span.source)
        parser_expected(parser, "SECTIONS");
}

const struct script *lcf_parse(const struct source *source, struct script_context *context)
{
    static const struct dialect dialect = {
        .read_operand = read_operand, .has_hash_comments = true, .has_slash_comments = true};
    struct lcf *lcf = NEW(struct lcf);
    struct reading reading = {.dialect = &dialect, .context = context, .dialect_state = lcf};
    if (!parser_run(&reading, source, read_file, lcf))
        return NULL;
    struct script script = {lcf->statements, lcf_lower, lcf};
    return arena_copy(&script, sizeof script);
}
