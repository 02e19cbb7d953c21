/* A whole script as text: the blocks, their indentation, and the blank lines between them. */
#include "script_parser/print.h"

#include "script_parser/print_line.h"

enum { INDENT = 4 };

/* How deep a statement stands. */
enum level { AT_TOP, IN_SECTIONS, IN_SECTION };

static void print_statements(FILE *out, statement_vector statements, enum level level, int indent);

static void print_braces(FILE *out, statement_vector inside, enum level level, int indent)
{
    if (!inside.count) {
        put_text(out, " { }");
        return;
    }
    put_char(out, '\n');
    put_spaces(out, indent);
    put_text(out, "{\n");
    print_statements(out, inside, level, indent + INDENT);
    put_spaces(out, indent);
    put_char(out, '}');
}

static void print_section_type(FILE *out, const struct section_description *section)
{
    if (section->type != SECTION_NORMAL) {
        fprintf(out, " (%s)", keyword_for(gnu_section_kinds, section->type));
        return;
    }
    put_text(out, section->read_only ? " (READONLY" : "");
    if (section->elf_type) {
        put_text(out, " (TYPE = ");
        print_type(out, gnu_section_types, section->elf_type);
        put_char(out, ')');
    }
    put_text(out, section->read_only ? ")" : "");
}

/* What stands between a section's name and its `{`. */
static void print_heading(FILE *out, const struct section_description *section,
                          bool no_cross_references)
{
    if (section->address) {
        put_char(out, ' ');
        print_expression(out, section->address);
    }
    print_section_type(out, section);
    put_text(out, no_cross_references ? " : NOCROSSREFS" : " :");
    print_call(out, " AT", section->load_address);
    print_call(out, " ALIGN", section->alignment);
    put_text(out, section->align_with_input ? " ALIGN_WITH_INPUT" : "");
    print_call(out, " SUBALIGN", section->input_alignment);
    if (section->constraint)
        fprintf(out, " %s", keyword_for(gnu_constraints, section->constraint));
}

/* What follows its `}`. */
static void print_ending(FILE *out, const struct section_description *section)
{
    if (section->region) {
        put_text(out, " > ");
        print_name(out, section->region, &gnu_name);
    }
    if (section->load_region) {
        put_text(out, " AT > ");
        print_name(out, section->load_region, &gnu_name);
    }
    put_text(out, section->segments.count ? " :" : "");
    print_names(out, section->segments, &gnu_name, " :");
    if (section->fill.value || section->fill.literal.size) {
        put_text(out, " = ");
        print_fill(out, section->fill);
        put_text(out, " ,"); /* or the next line could be read as more of the expression */
    }
}

static void print_statement(FILE *out, const struct statement *statement, enum level level,
                            int indent)
{
    put_spaces(out, indent);
    print_line(out, statement);
    switch (statement->kind) {
    case STATEMENT_SECTIONS: print_braces(out, statement->block, IN_SECTIONS, indent); break;
    case STATEMENT_SECTION:
        if (level == IN_SECTIONS) /* the members of an overlay have no heading */
            print_heading(out, statement->section, false);
        print_braces(out, statement->section->body, IN_SECTION, indent);
        print_ending(out, statement->section);
        break;
    case STATEMENT_OVERLAY:
        print_heading(out, &statement->overlay->shared, statement->overlay->no_cross_references);
        print_braces(out, statement->overlay->members, IN_SECTION, indent);
        print_ending(out, &statement->overlay->shared);
        break;
    case STATEMENT_ASSERT: /* between sections GNU ld refuses the semicolon */
        put_text(out, level == IN_SECTION ? ";" : "");
        break;
    case STATEMENT_ASSIGNMENT:
    case STATEMENT_SEGMENT: put_char(out, ';'); break;
    default: break;
    }
    put_char(out, '\n');
}

/* Regions and segments are single statements, which the text gathers in MEMORY and PHDRS. */
static bool is_gathered(enum statement_kind kind)
{
    return kind == STATEMENT_REGION || kind == STATEMENT_SEGMENT;
}

static bool has_braces(enum statement_kind kind)
{
    return is_gathered(kind) || kind == STATEMENT_SECTIONS || kind == STATEMENT_SECTION ||
           kind == STATEMENT_OVERLAY;
}

static void print_statements(FILE *out, statement_vector statements, enum level level, int indent)
{
    for (uint32_t i = 0; i < statements.count;) {
        enum statement_kind kind = statements.items[i]->kind;
        if (i > 0 && (has_braces(kind) || has_braces(statements.items[i - 1]->kind)))
            put_char(out, '\n');
        if (!is_gathered(kind)) {
            print_statement(out, statements.items[i++], level, indent);
            continue;
        }
        fprintf(out, "%s\n{\n", keyword_for(gnu_commands, kind));
        while (i < statements.count && statements.items[i]->kind == kind)
            print_statement(out, statements.items[i++], level, INDENT);
        put_text(out, "}\n");
    }
}

void script_print(FILE *out, statement_vector statements)
{
    print_statements(out, statements, AT_TOP, 0);
}
