/* Under which section does the symbol table list a symbol that the script assigns?
 *
 * It changes no address, but a debugger and objdump label code only with the symbols of its own
 * section. The question is open for a symbol that is set from dot between two sections, and for one
 * whose section turned out empty and was dropped.
 */
#include "linker/layout/parts.h"

/* The neighbour that is more like the dropped section, or NULL if they are alike. */
static const struct output_section *closer(const struct output_section *dropped,
                                           const struct output_section *before,
                                           const struct output_section *after)
{
    if (!before || !after)
        return before ? before : after;
    unsigned differences = before->traits ^ after->traits,
             unlike_after = after->traits ^ dropped->traits;
    if (differences & (TRAIT_ALLOCATED | TRAIT_THREAD_LOCAL | TRAIT_LOADED))
        return unlike_after & (TRAIT_ALLOCATED | TRAIT_THREAD_LOCAL) ||
                       differences & before->traits & TRAIT_LOADED
                   ? before
                   : after;
    unsigned telling = differences & TRAIT_READ_ONLY ? TRAIT_READ_ONLY : differences & TRAIT_CODE;
    if (telling)
        return unlike_after & telling ? before : after;
    return NULL;
}

static void choose_stand_ins(const struct link *link)
{
    uint32_t passed = 0;
    FOR_EACH_CREATED (output, link) {
        if (!output->is_dropped) {
            passed++;
            continue;
        }
        const struct output_section *before = passed ? link->outputs.items[passed - 1] : NULL;
        const struct output_section *after =
            passed < link->outputs.count ? link->outputs.items[passed] : NULL;
        const struct output_section *best = closer(output, before, after);
        output->stand_in = best ? best : before;
        output->higher_stand_in = best ? NULL : after;
    }
}

static bool can_list(const struct output_section *output)
{
    return !output->is_dropped &&
           (output->traits & (TRAIT_ALLOCATED | TRAIT_THREAD_LOCAL)) == TRAIT_ALLOCATED;
}

/* The last section of the table, up to `limit` if there is one, that can list a symbol. */
static const struct output_section *last_up_to(const struct link *link,
                                               const struct output_section *limit)
{
    if (limit && can_list(limit))
        return limit;
    const struct output_section *found = NULL;
    FOR_EACH_CREATED (output, link) {
        if (can_list(output))
            found = output;
        if (output == limit)
            break;
    }
    return found;
}

/* The symbol `end` marks the end of the program: what comes before it never looks past it. */
static bool assigns_end(const struct step *step)
{
    const char *name = step->kind == STEP_ASSIGNMENT ? step->statement->assignment.name : NULL;
    return name && text_equal(name + strspn(name, "_"), "end");
}

struct position {
    const struct output_section *above;
    bool dot_was_assigned, is_past_end;
    const struct output_section *answer; /* from the last time, while the above stay the same */
    bool has_answer;
};

/* The section above, unless dot has been moved on to prepare the one below. */
static const struct output_section *section_beside(const struct link *link, struct position at,
                                                   const struct step *step)
{
    if (!at.above || at.dot_was_assigned) {
        for (; step && (step->kind != STEP_OUTPUT || (step->output->is_dropped && !at.is_past_end));
             step = step->next)
            at.is_past_end |= assigns_end(step);
        if (!at.above || !step || !at.is_past_end)
            return last_up_to(link, step ? step->output : NULL);
    }
    const struct output_section *found = last_up_to(link, at.above);
    FOR_EACH (output, link->outputs) {
        if (!found && can_list(output))
            found = output;
    }
    return found;
}

static void list_steps(const struct link *link, struct position *at, struct step_list steps)
{
    FOR_EACH_STEP (step, steps) {
        at->is_past_end |= assigns_end(step);
        if (step->kind == STEP_OUTPUT) {
            at->has_answer = false;
            if (!step->output->is_ignored && output_has(step->output, TRAIT_ALLOCATED))
                *at = (struct position){step->output, false, at->is_past_end};
            list_steps(link, at, step->output->body);
        } else if (step->kind == STEP_ASSIGNMENT && !step->statement->assignment.name) {
            at->has_answer &= at->dot_was_assigned;
            at->dot_was_assigned |= !step->output;
        } else if (step->kind == STEP_ASSIGNMENT && step->is_active) {
            struct scripted *scripted =
                symbol_find(link, step->statement->assignment.name)->scripted;
            if (!scripted || scripted->step != step || !scripted->is_from_dot)
                continue;
            if (!at->has_answer)
                at->answer = section_beside(link, *at, step);
            at->has_answer = !step->output;
            scripted->beside = at->answer;
        }
    }
}

void list_script_symbols(const struct link *link)
{
    choose_stand_ins(link);
    list_steps(link, &(struct position){0}, link->plan);
}
