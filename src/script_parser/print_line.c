/* Names, expressions and one-line statements as text. */
#include "script_parser/print_line.h"

#include <ctype.h>
#include <inttypes.h>

#include "script_parser/expression.h"
#include "script_parser/print.h"

static bool needs_quotes(const char *name, const struct mode *mode)
{
    for (const char *at = name; *at; at++) {
        if (!mode_allows(mode, *at))
            return true;
    }
    if (gnu_is_reserved(name) || text_starts_with(name, "/*"))
        return true;
    if (mode == &gnu_pattern) /* a lone [ , or ] is punctuation, and = would be an assignment */
        return !*name || strchr(name, '=') || (!name[1] && strchr("[],", *name));
    bool starts_well = isalpha((unsigned char)*name) || *name == '_' || *name == '.' ||
                       (*name == '/' && mode != &gnu_symbol);
    return !starts_well || gnu_scan_number(name).length == strlen(name);
}

void print_name(FILE *out, const char *name, const struct mode *mode)
{
    if (needs_quotes(name, mode))
        fprintf(out, "\"%s\"", text_printable(name));
    else
        put_text(out, name);
}

void print_names(FILE *out, string_vector names, const struct mode *mode, const char *separator)
{
    FOR_EACH (name, names) {
        put_text(out, name_index ? separator : "");
        print_name(out, name, mode);
    }
}

/* As its author spelled it, if it has an author. */
static void print_number(FILE *out, const struct expression *number)
{
    struct span span = number->span;
    if (span.source && span.length) {
        const char *text = span.source->text + span.offset;
        struct number spelled = gnu_scan_number(text);
        if (isdigit((unsigned char)*text) && !spelled.is_garbled && spelled.length == span.length &&
            spelled.value == number->number) {
            fwrite(text, 1, span.length, out);
            return;
        }
    }
    if (number->number <= 256)
        put_decimal(out, number->number, 0);
    else
        fprintf(out, "0x%0*" PRIx64, number->number >> 24 ? 8 : 0, number->number);
}

static void print_function(FILE *out, const struct expression *call)
{
    const struct function *function = gnu_functions;
    while (function->kind != call->kind)
        function++;
    put_text(out, function->word);
    const struct expression *const *operand = call->operands;
    for (const char *argument = function->arguments; *argument; argument++) {
        put_text(out, argument == function->arguments ? "(" : ", ");
        if (*argument == 'e')
            print_expression(out, *operand++);
        else if (*argument == 'q')
            fprintf(out, "\"%s\"", text_printable(call->name));
        else
            print_name(out, call->name, call->kind == EXPRESSION_DEFINED ? &gnu_symbol : &gnu_name);
    }
    put_text(out, *function->arguments ? ")" : "");
}

/* In brackets, if its operator binds more weakly than `weakest`. */
static void print_operand(FILE *out, const struct expression *operand, int weakest)
{
    const struct operator_spelling *sign = expression_operator(operand->kind);
    if (operand->kind == EXPRESSION_CONDITIONAL || (sign && sign->precedence < weakest))
        print_call(out, "", operand);
    else
        print_expression(out, operand);
}

void print_expression(FILE *out, const struct expression *expression)
{
    const struct expression *const *operands = expression->operands;
    const struct operator_spelling *sign = expression_operator(expression->kind);
    if (sign && sign->precedence == PRECEDENCE_UNARY) {
        put_text(out, sign->mark);
        print_operand(out, operands[0], PRECEDENCE_UNARY);
    } else if (sign) {
        print_operand(out, operands[0], sign->precedence);
        fprintf(out, " %s ", sign->mark);
        print_operand(out, operands[1], sign->precedence + 1);
    } else if (expression->kind == EXPRESSION_CONDITIONAL) {
        print_operand(out, operands[0], PRECEDENCE_CONDITIONAL);
        put_text(out, " ? ");
        print_expression(out, operands[1]);
        put_text(out, " : ");
        print_expression(out, operands[2]);
    } else if (expression->kind == EXPRESSION_NUMBER) {
        print_number(out, expression);
    } else if (expression->kind == EXPRESSION_SYMBOL) {
        print_name(out, expression->name, &gnu_symbol);
    } else if (expression->kind == EXPRESSION_DOT) {
        put_char(out, '.');
    } else {
        print_function(out, expression);
    }
}

void print_call(FILE *out, const char *before, const struct expression *expression)
{
    if (!expression)
        return;
    fprintf(out, "%s(", before);
    print_expression(out, expression);
    put_char(out, ')');
}

void print_fill(FILE *out, struct fill fill)
{
    if (!fill.value) {
        put_text(out, "0x");
        for (size_t i = 0; i < fill.literal.size; i++)
            put_hex(out, fill.literal.data[i], 2);
    } else if (fill.value->kind == EXPRESSION_NUMBER) {
        put_decimal(out, fill.value->number, 0); /* in hexadecimal it would be a literal */
    } else {
        print_expression(out, fill.value);
    }
}

void print_type(FILE *out, const struct keyword *table, uint32_t value)
{
    const char *word = keyword_for(table, value);
    put_text(out, word ? word : text_format("0x%x", value));
}

static void print_assignment(FILE *out, struct assignment assignment)
{
    if (assignment.provide)
        put_text(out, assignment.hidden ? "PROVIDE_HIDDEN(" : "PROVIDE(");
    else if (assignment.hidden)
        put_text(out, "HIDDEN(");
    print_name(out, assignment.name ? assignment.name : ".", &gnu_name);
    put_text(out, " = ");
    print_expression(out, assignment.value);
    put_text(out, assignment.provide || assignment.hidden ? ")" : "");
}

static void print_wildcard(FILE *out, struct section_pattern pattern)
{
    if (pattern.sort)
        fprintf(out, "%s(", keyword_for(gnu_sorts, pattern.sort));
    if (pattern.then_sort)
        fprintf(out, "%s(", keyword_for(gnu_sorts, pattern.then_sort));
    if (pattern.excluded_files.count) {
        put_text(out, "EXCLUDE_FILE(");
        print_names(out, pattern.excluded_files, &gnu_pattern, " ");
        put_text(out, ") ");
    }
    print_name(out, pattern.wildcard, &gnu_pattern);
    put_text(out, pattern.then_sort ? "))" : pattern.sort ? ")" : "");
}

static void print_flags(FILE *out, const struct input_rule *rule)
{
    const char *before = "INPUT_SECTION_FLAGS(";
    for (const struct keyword *flag = gnu_section_flags; flag->word; flag++) {
        for (int negated = 0; negated <= 1; negated++) {
            if ((negated ? rule->forbidden_flags : rule->required_flags) & flag->value) {
                fprintf(out, "%s%s%s", before, negated ? "!" : "", flag->word);
                before = " & ";
            }
        }
    }
    put_text(out, rule->required_flags || rule->forbidden_flags ? ") " : "");
}

static void print_rule(FILE *out, const struct input_rule *rule)
{
    put_text(out, rule->keep ? "KEEP(" : "");
    print_flags(out, rule);
    print_wildcard(out, (struct section_pattern){rule->file_wildcard, rule->excluded_files,
                                                 rule->sort_files ? SORT_BY_NAME : 0});
    FOR_EACH (pattern, rule->patterns) {
        put_char(out, pattern_index ? ' ' : '(');
        print_wildcard(out, pattern);
    }
    put_text(out, rule->patterns.count ? ")" : "");
    put_text(out, rule->keep ? ")" : "");
}

static void print_attributes(FILE *out, unsigned attributes)
{
    for (unsigned bit = 1; bit <= attributes; bit <<= 1)
        put_text(out, attributes & bit ? keyword_for(gnu_attributes, bit) : "");
}

static void print_region(FILE *out, const struct region_description *region)
{
    print_name(out, region->name, &gnu_name);
    if (region->attributes || region->negated_attributes) {
        put_text(out, " (");
        print_attributes(out, region->attributes);
        put_text(out, region->negated_attributes ? "!" : "");
        print_attributes(out, region->negated_attributes);
        put_char(out, ')');
    }
    put_text(out, " : ORIGIN = ");
    print_expression(out, region->origin);
    put_text(out, ", LENGTH = ");
    print_expression(out, region->length);
}

static void print_segment(FILE *out, const struct segment_description *segment)
{
    print_name(out, segment->name, &gnu_name);
    put_char(out, ' ');
    print_type(out, gnu_segment_types, segment->type);
    put_text(out, segment->has_file_header ? " FILEHDR" : "");
    put_text(out, segment->has_program_headers ? " PHDRS" : "");
    print_call(out, " AT", segment->load_address);
    print_call(out, " FLAGS", segment->flags);
}

/* What stands between a command's brackets. */
static void print_arguments(FILE *out, const struct statement *command)
{
    switch (command->kind) {
    case STATEMENT_INPUT:
    case STATEMENT_GROUP:
        FOR_EACH (input, command->inputs) {
            put_text(out, input_index ? " " : "");
            if (input.is_library)
                fprintf(out, "-l%s", text_printable(input.name));
            else
                print_name(out, input.name, &gnu_name);
        }
        break;
    case STATEMENT_REGION_ALIAS:
    case STATEMENT_OUTPUT_FORMAT: /* without quotes GNU ld takes a comma for part of the name */
        FOR_EACH (name, command->names)
            fprintf(out, "%s\"%s\"", name_index ? ", " : "", text_printable(name));
        break;
    case STATEMENT_EXTERN: print_names(out, command->names, &gnu_symbol, " "); break;
    case STATEMENT_NOCROSSREFS:
    case STATEMENT_NOCROSSREFS_TO: print_names(out, command->names, &gnu_name, " "); break;
    case STATEMENT_SANE_EXPRESSIONS: put_text(out, "\"SANE_EXPR\""); break;
    default: print_name(out, command->name, &gnu_name);
    }
}

void print_line(FILE *out, const struct statement *statement)
{
    const char *command = keyword_for(gnu_commands, statement->kind);
    switch (statement->kind) {
    case STATEMENT_ASSIGNMENT: print_assignment(out, statement->assignment); break;
    case STATEMENT_ASSERT: print_expression(out, statement->assertion); break;
    case STATEMENT_INPUT_RULE: print_rule(out, &statement->rule); break;
    case STATEMENT_DATA: {
        struct data_item data = statement->data;
        uint32_t size = data.size | (data.is_signed ? GNU_SIGNED_DATA : 0);
        print_call(out, keyword_for(gnu_data_sizes, size), data.value);
        break;
    }
    case STATEMENT_FILL:
        put_text(out, "FILL(");
        print_fill(out, statement->fill);
        put_char(out, ')');
        break;
    case STATEMENT_REGION: print_region(out, &statement->region); break;
    case STATEMENT_SEGMENT: print_segment(out, &statement->segment); break;
    case STATEMENT_SECTION: print_name(out, statement->section->name, &gnu_name); break;
    case STATEMENT_OVERLAY: put_text(out, "OVERLAY"); break;
    case STATEMENT_INSERT_AFTER:
    case STATEMENT_INSERT_BEFORE:
        fprintf(out, "INSERT %s ", statement->kind == STATEMENT_INSERT_AFTER ? "AFTER" : "BEFORE");
        print_name(out, statement->name, &gnu_name);
        break;
    case STATEMENT_SECTIONS:
    case STATEMENT_FORCE_COMMON_ALLOCATION:
    case STATEMENT_INHIBIT_COMMON_ALLOCATION:
    case STATEMENT_FORCE_GROUP_ALLOCATION: put_text(out, command); break;
    default:
        fprintf(out, "%s(", command);
        print_arguments(out, statement);
        put_char(out, ')');
    }
}

/* Prints one of the two into the arena. */
static const char *printed(const struct expression *expression, const struct statement *statement)
{
    char *buffer = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&buffer, &length);
    if (!out)
        return "...";
    if (expression)
        print_expression(out, expression);
    else if (statement)
        print_line(out, statement);
    fclose(out);
    const char *text = text_copy(buffer, length);
    free(buffer);
    return text;
}

const char *expression_text(const struct expression *expression)
{
    return printed(expression, NULL);
}

const char *statement_text(const struct statement *statement)
{
    return printed(NULL, statement);
}
