/* The top level of an .icf file: a list of directives, read from top to bottom. */
#include "script_parser/icf/icf.h"

static const struct dialect icf_dialect = {
    .read_operand = icf_read_operand, .has_slash_comments = true, .includes_from_own_folder = true};

_Noreturn void icf_refuse(struct parser *parser, const char *expected)
{
    static const char *const constructs[][2] = {
        {"manually", "initialize manually"},
        {"overlay", "overlay"},
        {"image", "define image symbol"},
        {"check", "check that"},
        {"midway", "midway"},
        {"repeat", "repeat"},
        {"expanding", "expanding size"},
        {"maximum", "maximum size"},
        {"minimum", "minimum size"},
        {"reserve", "reserve region"},
        {"noload", "place noload"},
        {"symbol", "symbol"},
        {"alphabetical", "alphabetical order"},
        {"movable", "define movable block"},
        {"static", "static base"},
        {"build", "build for"},
        {"use", "use init table"},
        {"logical", "logical"},
        {"simple", "simple ranges"},
        {"complex", "complex ranges"},
    };
    struct token word = parser_peek(parser, &icf_name);
    for (size_t i = 0; i < COUNT_OF(constructs); i++) {
        if (token_is(word, constructs[i][0]))
            parser_unsupported(parser, word.span, constructs[i][1]);
    }
    parser_expected(parser, expected);
}

void icf_define(struct parser *parser, struct name_table *table, struct token name,
                const void *value)
{
    void **place = name_table_place(table, token_text(name));
    if (*place)
        parser_fail(parser, name.span, "`%s' is defined twice", token_text(name));
    *place = (void *)value;
}

static struct token read_name(struct parser *parser)
{
    return parser_name_token(parser, &icf_name, "a name");
}

/* Makes a symbol of the script one that the program can see. */
static void export_symbol(struct parser *parser, struct token name)
{
    struct icf *icf = icf_of(parser);
    const struct expression *value = name_table_find(&icf->symbols, token_text(name));
    if (!value)
        parser_fail(parser, name.span, "there is no symbol named `%s'", token_text(name));
    tree_add_assignment(&icf->statements, token_text(name), value)->span = name.span;
}

/* symbol = name "=" expression */
static struct token read_symbol(struct parser *parser)
{
    struct token name = read_name(parser);
    parser_expect(parser, "=");
    const struct expression *value = expression_read(parser);
    icf_define(parser, &icf_of(parser)->symbols, name,
               tree_number(value->span, expression_constant(parser, value)));
    return name;
}

/* memory = [name] "with" "size" "=" expression */
static void read_memory(struct parser *parser)
{
    if (!icf_accept(parser, "with")) {
        icf_define(parser, &icf_of(parser)->memories, read_name(parser), parser->source);
        parser_expect_word(parser, &icf_name, "with");
    }
    parser_expect_word(parser, &icf_name, "size");
    parser_expect(parser, "=");
    icf_read_value(parser);
}

/* named-region = name "=" region */
static void read_named_region(struct parser *parser)
{
    struct token name = read_name(parser);
    parser_expect(parser, "=");
    struct icf_region region = icf_read_region(parser);
    region.name = token_text(name);
    region.span = name.span;
    icf_define(parser, &icf_of(parser)->regions, name, arena_copy(&region, sizeof region));
}

/* definition = "define" (["exported"] "symbol" symbol | "memory" memory | "region" named-region
 *                       | "block" name block) */
static void read_definition(struct parser *parser)
{
    if (icf_accept(parser, "symbol")) {
        read_symbol(parser);
    } else if (icf_accept(parser, "exported")) {
        parser_expect_word(parser, &icf_name, "symbol");
        export_symbol(parser, read_symbol(parser));
    } else if (icf_accept(parser, "memory")) {
        read_memory(parser);
    } else if (icf_accept(parser, "region")) {
        read_named_region(parser);
    } else if (icf_accept(parser, "block")) {
        icf_read_block(parser, read_name(parser));
    } else if (icf_accept(parser, "section")) {
        parser_unsupported(parser, parser->previous, "define section");
    } else if (icf_accept(parser, "overlay")) {
        parser_unsupported(parser, parser->previous, "define overlay");
    } else {
        icf_refuse(parser, "symbol, memory, region or block");
    }
}

/* A placement may name a region that is defined further down. */
static void read_target_region(struct parser *parser, struct icf_placement *placement)
{
    struct parser bookmark = *parser;
    struct token name = parser_peek(parser, &icf_name);
    parser_take(parser, name.span);
    if (name.kind == TOKEN_WORD && parser_sees(parser, "{")) {
        placement->region = (struct icf_region){token_text(name), name.span};
        placement->region_comes_later = true;
    } else {
        parser_return(parser, &bookmark);
        placement->region = icf_read_region(parser);
    }
}

/* placement = "place" ("in" region | "at" "address" memory expression
 *                     | "at" ("start" | "end") "of" region) selectors */
static void read_placement(struct parser *parser)
{
    struct icf_placement *placement = NEW(struct icf_placement);
    placement->span = parser->previous;
    if (icf_accept(parser, "in"))
        placement->where = PLACE_IN;
    else if (!icf_accept(parser, "at"))
        icf_refuse(parser, "`in' or `at'");
    else if (icf_accept(parser, "address"))
        placement->where = PLACE_AT_ADDRESS;
    else if (icf_accept(parser, "start"))
        placement->where = PLACE_AT_START;
    else if (icf_accept(parser, "end"))
        placement->where = PLACE_AT_END;
    else
        icf_refuse(parser, "`address', `start of' or `end of'");

    if (placement->where == PLACE_AT_ADDRESS) {
        icf_skip_memory(parser);
        placement->address = icf_read_value(parser);
        if (placement->address >= ADDRESS_SPACE)
            parser_fail(parser, parser->previous, "an address must lie between 0 and 4G");
    } else {
        if (placement->where != PLACE_IN)
            parser_expect_word(parser, &icf_name, "of");
        read_target_region(parser, placement);
    }
    placement->span = parser_since(parser, placement->span);
    placement->contents = icf_read_selectors(parser);
    if (placement->contents.count)
        VECTOR_PUSH(&icf_of(parser)->placements, placement);
}

static void add_selectors(struct parser *parser, selector_vector *list)
{
    selector_vector more = icf_read_selectors(parser);
    FOR_EACH (selector, more)
        VECTOR_PUSH(list, selector);
}

/* copying = "initialize" "by" "copy" ["with" "packing" "=" ("none" | "auto")] selectors */
static void read_copying(struct parser *parser)
{
    if (!icf_accept(parser, "by"))
        icf_refuse(parser, "`by copy'");
    parser_expect_word(parser, &icf_name, "copy");
    if (icf_accept(parser, "with")) {
        if (!icf_accept(parser, "packing"))
            icf_refuse(parser, "`packing'");
        parser_expect(parser, "=");
        struct token method = read_name(parser);
        if (!token_is(method, "none") && !token_is(method, "auto"))
            parser_unsupported(parser, method.span,
                               text_format("packing = %s", token_text(method)));
    }
    add_selectors(parser, &icf_of(parser)->copied);
}

static void read_directives(struct parser *parser, struct span opening);

/* The branch that is not taken may hold anything, as long as its braces match. */
static void read_branch(struct parser *parser, bool is_taken)
{
    if (is_taken)
        read_directives(parser, parser_open_block(parser));
    else
        parser_skip_block(parser);
}

/* choice = "if" "(" expression ")" "{" directives "}" ["else" (choice | "{" directives "}")] */
static void read_choice(struct parser *parser)
{
    bool is_decided = false;
    do {
        const struct expression *condition = expression_read_bracketed(parser);
        bool is_taken = !is_decided && expression_constant(parser, condition);
        read_branch(parser, is_taken);
        is_decided = is_decided || is_taken;
        if (!icf_accept(parser, "else"))
            return;
    } while (icf_accept(parser, "if"));
    read_branch(parser, !is_decided);
}

/* include = "include" file, whose folders Windows separates with backslashes */
static void read_include(struct parser *parser)
{
    const char *written = parser_name(parser, &icf_name, "a file's name in quotes");
    char *name = text_copy(written, strlen(written));
    for (char *at = name; (at = strchr(at, '\\'));)
        *at = '/';
    struct parser inner = parser_include(parser, name);
    read_directives(&inner, NOWHERE);
}

/* directive = definition | [label ":"] placement | copying | "do" "not" "initialize" selectors
 *           | "keep" selectors | "export" ["symbol"] name | include */
static void read_directive(struct parser *parser)
{
    if (parser_sees(parser, "\"")) {
        read_name(parser);
        parser_expect(parser, ":");
    }
    if (icf_accept(parser, "define")) {
        read_definition(parser);
    } else if (icf_accept(parser, "place")) {
        read_placement(parser);
    } else if (icf_accept(parser, "initialize")) {
        read_copying(parser);
    } else if (icf_accept(parser, "do")) {
        parser_expect_word(parser, &icf_name, "not");
        parser_expect_word(parser, &icf_name, "initialize");
        add_selectors(parser, &icf_of(parser)->untouched);
    } else if (icf_accept(parser, "keep")) {
        add_selectors(parser, &icf_of(parser)->kept);
    } else if (icf_accept(parser, "export")) {
        icf_accept(parser, "symbol");
        export_symbol(parser, read_name(parser));
    } else if (icf_accept(parser, "include")) {
        read_include(parser);
    } else {
        icf_refuse(parser, "a directive such as define, place, initialize or keep");
    }
}

/* directives = {choice | directive ";"} */
static void read_directives(struct parser *parser, struct span opening)
{
    parser_descend(parser);
    while (parser_next_statement(parser, opening)) {
        if (icf_accept(parser, "if")) {
            read_choice(parser);
        } else {
            read_directive(parser);
            parser_expect_semicolon(parser);
        }
    }
    parser_ascend(parser);
}

static void read_file(struct parser *parser, void *result)
{
    struct icf *icf = result;
    struct span top = source_line(parser->source, 1);
    tree_add(&icf->statements, STATEMENT_ENTRY, top)->name = "__iar_program_start";
    VECTOR_PUSH(&tree_add(&icf->statements, STATEMENT_EXTERN, top)->names, "__vector_table");
    read_directives(parser, NOWHERE);

    icf_resolve_blocks(parser);
    FOR_EACH (placement, icf->placements) {
        if (placement->region_comes_later)
            placement->region =
                icf_find_region(parser, placement->region.span, placement->region.name);
    }
    /* IAR's linker works out which code the copying itself needs, and leaves that where it is. */
    FOR_EACH (selector, icf->copied) {
        bool is_bare = !selector->section && !selector->object && !selector->exceptions.count;
        if (is_bare && (selector->kinds & ICF_READ_ONLY))
            parser_unsupported(parser, selector->span, "initialize by copy { readonly }");
    }
}

const struct script *icf_parse(const struct source *source, struct script_context *context)
{
    struct icf *icf = NEW(struct icf);
    icf->source = source;
    struct reading reading = {.dialect = &icf_dialect, .context = context, .dialect_state = icf};
    if (!parser_run(&reading, source, read_file, icf))
        return NULL;
    struct script script = {icf->statements, icf_lower, icf};
    return arena_copy(&script, sizeof script);
}
