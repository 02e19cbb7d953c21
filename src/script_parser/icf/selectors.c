/* Selectors, which say what a directive is about, and blocks, which give a list of them a name. */
#include "script_parser/icf/icf.h"
#include "script_parser/keywords.h"

enum {
    ANY_ACCESS = ICF_READ_ONLY | ICF_VARIABLES | ICF_ZEROS,
    ANY_CONTENT = ICF_CODE | ICF_DATA,
};

static const struct mode wildcard = {".$*?-+~"};

/* kinds = ["readonly" | "ro" | "readwrite" | "rw" | "zeroinit" | "zi"] ["code" | "data"] */
static unsigned read_kinds(struct parser *parser)
{
    static const struct keyword accesses[] = {
        {"readonly", ICF_READ_ONLY},
        {"ro", ICF_READ_ONLY},
        {"readwrite", ICF_VARIABLES | ICF_ZEROS},
        {"rw", ICF_VARIABLES | ICF_ZEROS},
        {"zeroinit", ICF_ZEROS},
        {"zi", ICF_ZEROS},
        {0},
    };
    static const struct keyword contents[] = {{"code", ICF_CODE}, {"data", ICF_DATA}, {0}};
    const struct keyword *access = keyword_accept(parser, &icf_name, accesses);
    const struct keyword *content = keyword_accept(parser, &icf_name, contents);
    return (access ? access->value : ANY_ACCESS) | (content ? content->value : ANY_CONTENT);
}

/* selector = ["first" | "last"] ("block" name [block] | kinds ["section" name] ["object" file]) */
static struct icf_selector *read_selector(struct parser *parser)
{
    struct icf *icf = icf_of(parser);
    struct icf_selector *selector = NEW(struct icf_selector);
    selector->span = parser_here(parser);
    selector->number = icf->all_selectors.count;
    check_selector_count(parser, selector->span, selector->number);
    VECTOR_PUSH(&icf->all_selectors, selector);
    selector->position = icf_accept(parser, "first")  ? ICF_FIRST
                         : icf_accept(parser, "last") ? ICF_LAST
                                                      : ICF_BETWEEN;
    if (icf_accept(parser, "block")) {
        struct token name = parser_name_token(parser, &icf_name, "a block's name");
        selector->block_name = token_text(name);
        if (parser_sees(parser, "{") || token_is(parser_peek(parser, &icf_name), "with"))
            icf_read_block(parser, name);
    } else {
        selector->kinds = read_kinds(parser);
        if (icf_accept(parser, "section"))
            selector->section = parser_name(parser, &wildcard, "a section's name");
        if (icf_accept(parser, "object"))
            selector->object = parser_name(parser, &wildcard, "an object file's name");
        if (selector->kinds == (ANY_ACCESS | ANY_CONTENT) && !selector->section &&
            !selector->object)
            icf_refuse(parser, "readonly, readwrite, zeroinit, section, object or block");
    }
    selector->span = parser_since(parser, selector->span);
    return selector;
}

static int compare_positions(const void *left, const void *right)
{
    const struct icf_selector *a = *(struct icf_selector *const *)left;
    const struct icf_selector *b = *(struct icf_selector *const *)right;
    return a->position != b->position ? COMPARE(a->position, b->position)
                                      : COMPARE(a->number, b->number);
}

static void check_plain(const struct parser *parser, selector_vector selectors)
{
    FOR_EACH (selector, selectors) {
        if (selector->block_name || selector->exceptions.count)
            parser_fail(parser, selector->span,
                        "`except' is not supported with a block or with another `except'");
    }
}

/* selectors = "{" {selector [","]} "}" ["except" selectors] */
selector_vector icf_read_selectors(struct parser *parser)
{
    selector_vector list = {0};
    if (!parser_accept(parser, "{"))
        icf_refuse(parser, "`{'");
    parser_descend(parser);
    while (!parser_accept(parser, "}")) {
        VECTOR_PUSH(&list, read_selector(parser));
        if (!parser_accept(parser, ",") && !parser_sees(parser, "}"))
            icf_refuse(parser, "`,' or `}'");
    }
    if (icf_accept(parser, "except")) {
        selector_vector exceptions = icf_read_selectors(parser);
        check_plain(parser, list);
        check_plain(parser, exceptions);
        FOR_EACH (selector, list)
            selector->exceptions = exceptions;
    }
    parser_ascend(parser);
    VECTOR_SORT(&list, compare_positions);
    return list;
}

/* property = "size" "=" expression | "alignment" "=" expression | "fixed" "order" */
static void read_property(struct parser *parser, struct icf_block *block)
{
    if (icf_accept(parser, "size")) {
        parser_expect(parser, "=");
        block->size = icf_read_value(parser);
        block->has_size = true;
        if (block->size >= ADDRESS_SPACE)
            parser_fail(parser, parser->previous, "a block's size must lie between 0 and 4G");
    } else if (icf_accept(parser, "alignment")) {
        parser_expect(parser, "=");
        block->alignment = icf_read_value(parser);
        if (__builtin_popcountll(block->alignment) != 1 || block->alignment >= ADDRESS_SPACE)
            parser_fail(parser, parser->previous, "an alignment must be a power of two below 4G");
    } else if (icf_accept(parser, "fixed")) {
        parser_expect_word(parser, &icf_name, "order"); /* which is the order of every block here */
    } else {
        icf_refuse(parser, "size, alignment or fixed order");
    }
}

/* block = ["with" property {"," property}] selectors */
void icf_read_block(struct parser *parser, struct token name)
{
    struct icf_block *block = NEW(struct icf_block);
    *block = (struct icf_block){token_text(name), name.span, .alignment = 1};
    icf_define(parser, &icf_of(parser)->blocks, name, block);
    if (icf_accept(parser, "with")) {
        do
            read_property(parser, block);
        while (parser_accept(parser, ","));
    }
    block->contents = icf_read_selectors(parser);
}

/* A block that holds itself is placed twice too, so what follows may recurse through blocks. */
static void mark_placed(struct parser *parser, selector_vector selectors)
{
    FOR_EACH (selector, selectors) {
        if (!selector->block)
            continue;
        if (selector->block->is_placed)
            parser_fail(parser, selector->span, "block %s is placed twice", selector->block_name);
        selector->block->is_placed = true;
        mark_placed(parser, selector->block->contents);
    }
}

void icf_resolve_blocks(struct parser *parser)
{
    struct icf *icf = icf_of(parser);
    FOR_EACH (selector, icf->all_selectors) {
        if (!selector->block_name)
            continue;
        selector->block = name_table_find(&icf->blocks, selector->block_name);
        if (!selector->block)
            parser_fail(parser, selector->span, "there is no block named `%s'",
                        selector->block_name);
    }
    FOR_EACH (placement, icf->placements)
        mark_placed(parser, placement->contents);
}
