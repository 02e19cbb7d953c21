/* MEMORY, which names the chip's address ranges, and PHDRS, which names the file's segments. */
#include <ctype.h>

#include "script_parser/gnu/gnu.h"

/* attributes = "(" {["!"] letters} ")" */
void gnu_read_attributes(struct parser *parser, struct region_description *region)
{
    parser_expect(parser, "(");
    while (!parser_accept(parser, ")")) {
        unsigned *set =
            parser_accept(parser, "!") ? &region->negated_attributes : &region->attributes;
        for (const char *letter = parser_name(parser, &gnu_name, "attributes such as rx, or `)'");
             *letter; letter++) {
            const struct keyword *row = gnu_attributes;
            while (row->word && *row->word != tolower((unsigned char)*letter))
                row++;
            if (!row->word)
                parser_fail(parser, parser->previous,
                            "`%c' is no attribute of a region: expected r, w, x, a, i or l",
                            *letter);
            *set |= row->value;
        }
    }
}

static const struct expression *read_field(struct parser *parser, const struct keyword *spellings)
{
    if (!keyword_accept(parser, &gnu_name, spellings))
        parser_expected(parser, spellings->word);
    parser_expect(parser, "=");
    return expression_read(parser);
}

/* region = name [attributes] ":" "ORIGIN" "=" expression [","] "LENGTH" "=" expression [","] */
void gnu_read_region(struct parser *parser, statement_vector *list)
{
    static const struct keyword origin[] = {{"ORIGIN"}, {"org"}, {"o"}, {0}};
    static const struct keyword length[] = {{"LENGTH"}, {"len"}, {"l"}, {0}};
    if (parser_accept(parser, ","))
        return;
    struct token name = parser_name_token(parser, &gnu_name, "a region's name or `}'");
    struct region_description region = {token_text(name)};
    if (parser_sees(parser, "("))
        gnu_read_attributes(parser, &region);
    if (!parser_sees(parser, ":"))
        gnu_blame_colon(parser, name);
    parser_expect(parser, ":");
    region.origin = read_field(parser, origin);
    parser_accept(parser, ",");
    region.length = read_field(parser, length);
    tree_add(list, STATEMENT_REGION, parser_since(parser, name.span))->region = region;
}

/* segment = name type {"FILEHDR" | "PHDRS" | "AT" "(" expression ")" | "FLAGS" "(" expression ")"}
 *           ";" */
void gnu_read_segment(struct parser *parser, statement_vector *list)
{
    struct segment_description segment = {
        parser_name(parser, &gnu_name, "a segment's name or `}'")};
    struct span start = parser->previous;
    segment.type = gnu_read_type(parser, gnu_segment_types);
    for (;;) {
        if (parser_accept_word(parser, &gnu_symbol, "FILEHDR"))
            segment.has_file_header = true;
        else if (parser_accept_word(parser, &gnu_symbol, "PHDRS"))
            segment.has_program_headers = true;
        else if (parser_accept_word(parser, &gnu_symbol, "AT"))
            segment.load_address = expression_read_bracketed(parser);
        else if (parser_accept_word(parser, &gnu_symbol, "FLAGS"))
            segment.flags = expression_read_bracketed(parser);
        else
            break;
    }
    tree_add(list, STATEMENT_SEGMENT, parser_since(parser, start))->segment = segment;
    parser_expect_semicolon(parser);
}
