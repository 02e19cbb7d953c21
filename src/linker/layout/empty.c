/* Which output sections are left out for being empty?
 *
 * A script describes more sections than most programs fill. An empty one goes, unless it KEEPs an
 * input or assigns to dot. If it defines a symbol it still takes part in layout, since start-up
 * code needs _sdata even when there is no data.
 */
#include "linker/layout/parts.h"

static bool is_zero(const struct link *link, const struct expression *expression)
{
    const struct symbol *symbol =
        expression->kind == EXPRESSION_SYMBOL ? symbol_find(link, expression->name) : NULL;
    if (symbol)
        return symbol->scripted && !symbol->scripted->output && symbol->scripted->value == 0;
    return expression->kind == EXPRESSION_NUMBER && expression->number == 0;
}

/* `. = 0`, `. += 0` and `. = ALIGN(. != 0 ? n : 1)` are the ways to assign to dot that do not
 * force an empty section into the output. */
static bool is_idle(const struct link *link, const struct expression *value)
{
    const struct expression *const *operands = value->operands;
    if (value->kind == EXPRESSION_ADD)
        return operands[0]->kind == EXPRESSION_DOT && is_zero(link, operands[1]);
    if (value->kind == EXPRESSION_ALIGN_DOT && operands[0]->kind == EXPRESSION_CONDITIONAL) {
        const struct expression *condition = operands[0]->operands[0];
        return condition->kind == EXPRESSION_NOT_EQUAL &&
               condition->operands[0]->kind == EXPRESSION_DOT &&
               is_zero(link, condition->operands[1]);
    }
    return is_zero(link, value);
}

static void drop_if_empty(const struct link *link, struct output_section *output)
{
    bool defines_symbol = false;
    FOR_EACH_STEP (step, output->body) {
        if (step->kind == STEP_ASSIGNMENT && step->statement->assignment.name)
            defines_symbol |= step->is_active;
        else if (step->kind == STEP_ASSIGNMENT)
            output->is_kept |= !is_idle(link, step->statement->assignment.value);
        FOR_EACH (section, step->inputs) {
            if (output->size || output->is_kept)
                break;
            output->is_kept = section->fate == FATE_LIVE && link->options.emit_relocations;
        }
    }
    bool is_last_of_overlay =
        output->overlay && VECTOR_LAST(output->overlay->members) == output->step->statement;
    output->is_dropped =
        !output->exists || (!output->size && !output->is_kept && !link->options.relocatable);
    output->is_ignored = output->is_dropped && !defines_symbol && !is_last_of_overlay;
}

void choose_outputs(struct link *link)
{
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind == STEP_OUTPUT)
            drop_if_empty(link, step->output);
    }
    FOR_EACH_CREATED (output, link) {
        if (output->is_dropped)
            continue;
        output->index = link->outputs.count; /* to tell their order; the writer sets the real one */
        VECTOR_PUSH(&link->outputs, output);
    }
}
