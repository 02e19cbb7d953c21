/* The two kinds of value in an .icf file: numbers, and regions, which are sets of addresses. */
#include <ctype.h>
#include <errno.h>

#include "script_parser/icf/icf.h"

enum { MOST_RANGES = 64 };

const struct mode icf_name = {".$"};

/* number = as in C, with ' between digits if wanted, then ["K" | "M" | "G"] */
static const struct expression *read_number(struct parser *parser)
{
    static const struct mode digits = {"'"};
    const char *text = parser_name(parser, &digits, "a number");
    char *plain = arena_allocate(strlen(text) + 1), *end = plain;
    for (const char *at = text; *at; at++) {
        if (*at != '\'')
            *end++ = *at;
    }

    errno = 0;
    uint64_t value = strtoull(plain, &end, 0);
    static const char units[] = "KMG";
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    int shift = unit ? 10 * (int)(unit - units + 1) : 0;
    const char *rest = unit ? end + 1 : end;
    if (*rest || errno || value > UINT64_MAX >> shift)
        parser_fail(parser, parser->previous,
                    "`%s' is not a number: expected one like 4096, 0x1000 or 4K", text);
    return tree_number(parser->previous, value << shift);
}

/* The value of start, end, size or isempty. */
static uint64_t measure_region(struct parser *parser, const char *function)
{
    struct icf_region region = icf_read_region(parser);
    uint64_t size = 0;
    FOR_EACH (range, region.ranges)
        size += range.end - range.start;
    if (text_equal(function, "size"))
        return size;
    if (text_equal(function, "isempty"))
        return size == 0;
    if (!region.ranges.count)
        parser_fail(parser, parser->previous, "an empty region has no %s", function);
    return text_equal(function, "start") ? region.ranges.items[0].start
                                         : VECTOR_LAST(region.ranges).end - 1;
}

/* call = ("min" | "max") "(" expression {"," expression} ")" | "isdefinedsymbol" "(" name ")"
 *      | ("start" | "end" | "size" | "isempty") "(" region ")" */
static const struct expression *read_call(struct parser *parser, struct token function)
{
    const struct expression *result;
    if (token_is(function, "min") || token_is(function, "max")) {
        struct expression node = {.kind =
                                      token_is(function, "min") ? EXPRESSION_MIN : EXPRESSION_MAX,
                                  .span = function.span};
        for (result = expression_read(parser); parser_accept(parser, ",");) {
            node.operands[0] = result;
            node.operands[1] = expression_read(parser);
            result = expression_finish(parser, node);
        }
    } else if (token_is(function, "isdefinedsymbol")) {
        const char *name = parser_name(parser, &icf_name, "a symbol's name");
        result =
            tree_number(function.span, name_table_find(&icf_of(parser)->symbols, name) != NULL);
    } else if (token_is(function, "start") || token_is(function, "end") ||
               token_is(function, "size") || token_is(function, "isempty")) {
        result = tree_number(function.span, measure_region(parser, token_text(function)));
    } else {
        parser_unsupported(parser, function.span, token_text(function));
    }
    parser_expect(parser, ")");
    return result;
}

/* operand = number | call | "true" | "false" | symbol */
const struct expression *icf_read_operand(struct parser *parser)
{
    if (isdigit((unsigned char)*parser_rest(parser)))
        return read_number(parser);
    struct token token = parser_name_token(parser, &icf_name, "a value");
    const char *name = token_text(token);
    if (parser_accept(parser, "("))
        return read_call(parser, token);
    if (token_is(token, "true") || token_is(token, "false"))
        return tree_number(token.span, token_is(token, "true"));

    /* An unknown symbol is a mistake only if it is evaluated: `isdefinedsymbol(x) ? x : 0`. */
    const struct expression *value = name_table_find(&icf_of(parser)->symbols, name);
    return value ? value : tree_symbol(token.span, name);
}

uint64_t icf_read_value(struct parser *parser)
{
    return expression_constant(parser, expression_read(parser));
}

/* memory = [name ":"]. There is only one address space, so the name tells nothing. */
void icf_skip_memory(struct parser *parser)
{
    struct parser bookmark = *parser;
    struct token name = parser_peek(parser, &icf_name);
    if (name.kind != TOKEN_WORD)
        return;
    parser_take(parser, name.span);
    if (!parser_accept(parser, ":"))
        parser_return(parser, &bookmark);
    else if (!name_table_find(&icf_of(parser)->memories, token_text(name)))
        parser_fail(parser, name.span, "no `define memory %s' comes before this line",
                    token_text(name));
}

/* range = "[" ["from" expression ("to" | "size") expression] "]" */
static struct icf_region read_range(struct parser *parser)
{
    struct icf_region region = {.span = parser->previous};
    if (parser_accept(parser, "]"))
        return region;
    parser_expect_word(parser, &icf_name, "from");
    struct range range = {icf_read_value(parser)};
    if (icf_accept(parser, "to"))
        range.end = icf_read_value(parser) + 1;
    else if (icf_accept(parser, "size"))
        range.end = range.start + icf_read_value(parser);
    else
        icf_refuse(parser, "`to' or `size'");
    if (!parser_accept(parser, "]"))
        icf_refuse(parser, "`]'");

    region.span = parser_since(parser, region.span);
    if (range.end < range.start)
        parser_fail(parser, region.span, "this range ends before it starts");
    if (range.end > ADDRESS_SPACE)
        parser_fail(parser, region.span, "this range reaches past the 4G of a 32-bit processor");
    if (range.end > range.start)
        VECTOR_PUSH(&region.ranges, range);
    return region;
}

struct icf_region icf_find_region(const struct parser *parser, struct span span, const char *name)
{
    const struct icf_region *region = name_table_find(&icf_of(parser)->regions, name);
    if (!region)
        parser_fail(parser, span, "there is no region named `%s'", name);
    return *region;
}

/* simple-region = "(" region ")" | memory range | name */
static struct icf_region read_simple_region(struct parser *parser)
{
    if (parser_accept(parser, "(")) {
        struct icf_region inner = icf_read_region(parser);
        parser_expect(parser, ")");
        return inner;
    }
    icf_skip_memory(parser);
    if (parser_accept(parser, "["))
        return read_range(parser);
    const char *name = parser_name(parser, &icf_name, "a region");
    return icf_find_region(parser, parser->previous, name);
}

/* Is the address in the region? Lowers `*next` to the next address at which that changes. */
static bool holds(struct icf_region region, uint64_t address, uint64_t *next)
{
    FOR_EACH (range, region.ranges) {
        if (address < range.end) {
            uint64_t edge = address < range.start ? range.start : range.end;
            *next = edge < *next ? edge : *next;
            return address >= range.start;
        }
    }
    return false;
}

/* Walks the address space from edge to edge, and keeps the stretches that the operator wants. */
static struct icf_region combine(struct parser *parser, struct icf_region a, char sign,
                                 struct icf_region b)
{
    struct icf_region result = {.span = a.span};
    for (uint64_t address = 0, next; address < ADDRESS_SPACE; address = next) {
        next = ADDRESS_SPACE;
        bool in_a = holds(a, address, &next), in_b = holds(b, address, &next);
        bool is_kept = sign == '|' ? in_a || in_b : sign == '&' ? in_a && in_b : in_a && !in_b;
        if (!is_kept)
            continue;
        if (result.ranges.count && VECTOR_LAST(result.ranges).end == address)
            VECTOR_LAST(result.ranges).end = next;
        else
            VECTOR_PUSH(&result.ranges, (struct range){address, next});
    }
    if (result.ranges.count > MOST_RANGES)
        parser_fail(parser, parser->previous, "a region may have at most %d ranges", MOST_RANGES);
    return result;
}

/* intersection = simple-region {"&" simple-region} */
static struct icf_region read_intersection(struct parser *parser)
{
    struct icf_region region = read_simple_region(parser);
    while (parser_accept(parser, "&"))
        region = combine(parser, region, '&', read_simple_region(parser));
    return region;
}

/* region = intersection {("|" | "-") intersection} */
struct icf_region icf_read_region(struct parser *parser)
{
    parser_descend(parser);
    struct icf_region region = read_intersection(parser);
    for (char sign; (sign = *parser_rest(parser)) == '|' || sign == '-';) {
        parser_take(parser, parser_ahead(parser, 1));
        region = combine(parser, region, sign, read_intersection(parser));
    }
    parser_ascend(parser);
    return region;
}
