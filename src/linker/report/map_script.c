/* The script as a map echoes it, which is not as it was written: constants are worked out, numbers
 * are hexadecimal, every operation has its brackets, and KEEP is left out. */
#include "linker/model/expression.h"
#include "linker/report/parts.h"
#include "script_parser/expression.h"
#include "script_parser/gnu/vocabulary.h"

/* Layout has worked out the same expression before, so doing it again changes nothing. */
uint64_t map_evaluate(const struct link *link, const struct expression *expression, uint64_t dot)
{
    uint64_t value = 0;
    expression_evaluate(&(struct scope){(struct link *)link, PHASE_TRIAL, .dot = dot}, expression,
                        &value);
    return value;
}

static void put_function(const struct link *link, FILE *out, const struct expression *call)
{
    const struct function *function = gnu_functions;
    while (function->kind != call->kind)
        function++;
    put_text(out, function->word);
    const struct expression *const *operand = call->operands;
    const char *quote = call->kind == EXPRESSION_SEGMENT_START ? "\"" : "";
    for (const char *argument = function->arguments; *argument; argument++) {
        put_text(out, argument == function->arguments ? " (" : ", ");
        if (*argument == 'e')
            map_put_expression(link, out, *operand++);
        else
            fprintf(out, "%s%s%s", quote, text_printable(call->name), quote);
    }
    put_text(out, *function->arguments ? ")" : "");
}

static void put_operand(const struct link *link, FILE *out, const char *before,
                        const struct expression *operand, const char *after)
{
    put_text(out, before);
    map_put_expression(link, out, operand);
    put_text(out, after);
}

void map_put_expression(const struct link *link, FILE *out, const struct expression *expression)
{
    const struct expression *const *operands = expression->operands;
    const struct operator_spelling *sign = expression_operator(expression->kind);
    if (expression_is_constant(expression)) {
        put_text(out, "0x");
        put_hex(out, map_evaluate(link, expression, 0), 1);
    } else if (sign && sign->precedence == PRECEDENCE_UNARY) {
        put_text(out, sign->mark);
        put_operand(link, out, " (", operands[0], ")");
    } else if (sign) {
        put_operand(link, out, "(", operands[0], " ");
        put_text(out, sign->mark);
        put_operand(link, out, " ", operands[1], ")");
    } else if (expression->kind == EXPRESSION_CONDITIONAL) {
        put_operand(link, out, "", operands[0], "?");
        put_operand(link, out, "", operands[1], ":");
        map_put_expression(link, out, operands[2]);
    } else if (expression->kind == EXPRESSION_SYMBOL) {
        map_put_name(out, expression->name);
    } else if (expression->kind == EXPRESSION_DOT) {
        put_char(out, '.');
    } else {
        put_function(link, out, expression);
    }
}

static void put_wildcard(FILE *out, struct section_pattern pattern)
{
    if (pattern.sort)
        fprintf(out, "%s(", keyword_for(gnu_sorts, pattern.sort));
    if (pattern.then_sort)
        fprintf(out, "%s(", keyword_for(gnu_sorts, pattern.then_sort));
    for (uint32_t i = pattern.excluded_files.count; i--;)
        fprintf(out, "%s%s%s", i + 1 == pattern.excluded_files.count ? "EXCLUDE_FILE(" : "",
                text_printable(pattern.excluded_files.items[i]), i ? " " : ") ");
    map_put_name(out, pattern.wildcard);
    put_text(out, pattern.then_sort ? "))" : pattern.sort ? ")" : "");
}

void map_put_rule(FILE *out, const struct input_rule *rule)
{
    put_char(out, ' ');
    put_wildcard(out, (struct section_pattern){rule->file_wildcard, rule->excluded_files,
                                               rule->sort_files ? SORT_BY_NAME : 0});
    put_char(out, '(');
    FOR_EACH (pattern, rule->patterns) {
        put_text(out, pattern_index ? " " : "");
        put_wildcard(out, pattern);
    }
    put_text(out, ")\n");
}
