/* SECTIONS: the descriptions of output sections, and what stands in them. */
#include "script_parser/gnu/gnu.h"

/* content = anywhere | ("BYTE" | "SHORT" | "LONG" | "QUAD" | "SQUAD" | "FILL") "(" expression ")"
 *         | input-rule */
static void read_content(struct parser *parser, statement_vector *list)
{
    if (gnu_accept_anywhere(parser, list))
        return;
    struct token first = parser_peek(parser, &gnu_pattern);
    const struct keyword *size = keyword_find(gnu_data_sizes, first);
    if (!size && !token_is(first, "FILL")) {
        gnu_read_input_rule(parser, list);
        return;
    }
    parser_take(parser, first.span);
    const struct expression *value = expression_read_bracketed(parser);
    struct span span = parser_since(parser, first.span);
    if (size)
        tree_add(list, STATEMENT_DATA, span)->data = (struct data_item){
            size->value & ~GNU_SIGNED_DATA, size->value & GNU_SIGNED_DATA, value};
    else
        tree_add(list, STATEMENT_FILL, span)->fill = gnu_fill(value);
}

/* elf-type = "TYPE" "=" (name | expression) */
static void read_elf_type(struct parser *parser, struct section_description *section)
{
    parser_expect_word(parser, &gnu_symbol, "TYPE");
    parser_expect(parser, "=");
    section->elf_type = gnu_read_type(parser, gnu_section_types);
}

/* type = "(" ["NOLOAD" | "COPY" | "INFO" | "DSECT" | "OVERLAY" | elf-type
 *            | "READONLY" ["(" elf-type ")"]] ")"
 * An address may start with a bracket too, so the word after it decides. */
static bool accept_type(struct parser *parser, struct section_description *section)
{
    struct parser bookmark = *parser;
    if (!parser_accept(parser, "("))
        return false;
    const struct keyword *kind = keyword_accept(parser, &gnu_symbol, gnu_section_kinds);
    if (kind) {
        section->type = kind->value;
    } else if (parser_accept_word(parser, &gnu_symbol, "READONLY")) {
        section->read_only = true;
        if (parser_accept(parser, "(")) {
            read_elf_type(parser, section);
            parser_expect(parser, ")");
        }
    } else if (token_is(parser_peek(parser, &gnu_symbol), "TYPE")) {
        read_elf_type(parser, section);
    } else if (!parser_sees(parser, ")")) {
        parser_return(parser, &bookmark);
        return false;
    }
    parser_expect(parser, ")");
    return true;
}

/* start = [expression | "BIND" "(" expression ")" ["BLOCK" "(" expression ")"]] [type] ":" */
static void read_start(struct parser *parser, struct token name,
                       struct section_description *section)
{
    if (!parser_sees(parser, ":") && !accept_type(parser, section)) {
        if (parser_sees(parser, "{")) {
            gnu_blame_colon(parser, name);
            parser_expected(parser, "`:' between the section's name and its `{'");
        }
        section->address = gnu_accept_call(parser, "BIND");
        if (section->address)
            gnu_accept_call(parser, "BLOCK"); /* GNU ld ignores it */
        else
            section->address = expression_read(parser);
        accept_type(parser, section);
    }
    if (!parser_sees(parser, ":"))
        gnu_blame_colon(parser, name);
    parser_expect(parser, ":");
}

/* ending = [">" region] ["AT" ">" region] {":" segment} ["=" expression] [","] */
static void read_ending(struct parser *parser, struct section_description *section)
{
    if (parser_accept(parser, ">"))
        section->region = parser_name(parser, &gnu_name, "a region's name");
    if (parser_accept_word(parser, &gnu_name, "AT")) {
        parser_expect(parser, ">");
        section->load_region = parser_name(parser, &gnu_name, "a region's name");
    }
    while (parser_accept(parser, ":"))
        VECTOR_PUSH(&section->segments, parser_name(parser, &gnu_name, "a segment's name"));
    if (parser_accept(parser, "="))
        section->fill = gnu_fill(expression_read(parser));
    parser_accept(parser, ",");
}

/* section = name start ["AT" "(" expression ")"] ["ALIGN" "(" expression ")"] ["ALIGN_WITH_INPUT"]
 *           ["SUBALIGN" "(" expression ")"] ["ONLY_IF_RO" | "ONLY_IF_RW"] "{" {content} "}" ending
 */
static void read_section(struct parser *parser, statement_vector *list)
{
    struct token name =
        parser_name_token(parser, &gnu_name, "an output section's name, an assignment or `}'");
    struct section_description *section = tree_add_section(list, name.span, token_text(name));
    read_start(parser, name, section);
    section->load_address = gnu_accept_call(parser, "AT");
    section->alignment = gnu_accept_call(parser, "ALIGN");
    section->align_with_input = parser_accept_word(parser, &gnu_symbol, "ALIGN_WITH_INPUT");
    section->input_alignment = gnu_accept_call(parser, "SUBALIGN");
    const struct keyword *constraint = keyword_accept(parser, &gnu_symbol, gnu_constraints);
    if (constraint)
        section->constraint = constraint->value;
    if (parser_accept_word(parser, &gnu_symbol, "SPECIAL"))
        parser_fail(parser, parser->previous,
                    "SPECIAL is not supported: it serves only dynamic linking");
    gnu_read_block(parser, read_content, &section->body);
    read_ending(parser, section);
}

/* member = name "{" {content} "}" {":" segment} ["=" expression] [","] */
static void read_overlay_member(struct parser *parser, statement_vector *list)
{
    const char *name = parser_name(parser, &gnu_name, "a section's name or `}'");
    struct section_description *section = tree_add_section(list, parser->previous, name);
    gnu_read_block(parser, read_content, &section->body);
    read_ending(parser, section);
    if (section->region || section->load_region)
        parser_fail(parser, parser->previous,
                    "the sections of an OVERLAY share one region: name it after the last `}'");
}

/* overlay = "OVERLAY" [expression] ":" ["NOCROSSREFS"] ["AT" "(" expression ")"]
 *           ["SUBALIGN" "(" expression ")"] "{" {member} "}" ending */
static void read_overlay(struct parser *parser, statement_vector *list)
{
    struct overlay *overlay = NEW(struct overlay);
    tree_add(list, STATEMENT_OVERLAY, parser->previous)->overlay = overlay;
    if (!parser_sees(parser, ":"))
        overlay->shared.address = expression_read(parser);
    parser_expect(parser, ":");
    overlay->no_cross_references = parser_accept_word(parser, &gnu_symbol, "NOCROSSREFS");
    overlay->shared.load_address = gnu_accept_call(parser, "AT");
    overlay->shared.input_alignment = gnu_accept_call(parser, "SUBALIGN");
    gnu_read_block(parser, read_overlay_member, &overlay->members);
    read_ending(parser, &overlay->shared);
}

/* group = "GROUP" start "{" {placement} "}"
 * An old way to say ". = address;" before some sections. */
static void read_group(struct parser *parser, statement_vector *list)
{
    struct section_description group = {0};
    read_start(parser, (struct token){TOKEN_WORD, parser->previous}, &group);
    if (group.address)
        tree_add_assignment(list, ".", group.address);
    gnu_read_block(parser, gnu_read_placement, list);
}

/* placement = anywhere | overlay | group | section */
void gnu_read_placement(struct parser *parser, statement_vector *list)
{
    if (gnu_accept_anywhere(parser, list))
        return;
    if (parser_accept_word(parser, &gnu_name, "OVERLAY"))
        read_overlay(parser, list);
    else if (parser_accept_word(parser, &gnu_name, "GROUP"))
        read_group(parser, list);
    else
        read_section(parser, list);
}
