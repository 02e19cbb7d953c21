/* Where a newcomer goes in the plan: an orphan, or the sections of an INSERT script.
 *
 * "After .data" is not yet a place, since assignments stand between two sections. Some of them mark
 * the end of the one above and some prepare the one below, and the newcomer must part neither.
 */
#include "linker/layout/parts.h"

static bool assigns_dot(const struct step *step)
{
    return step->kind == STEP_ASSIGNMENT && !step->statement->assignment.name;
}

/* The step after which something that follows `anchor` goes; NULL for the very start.
 *
 * Symbols assigned after a section mark its end, so they stay with it. An assignment to dot
 * prepares the next section, so it stays with that one. With no anchor, the first assignment to dot
 * says where the whole program starts. */
static struct step *place_after(const struct link *link, const struct output_section *anchor)
{
    struct step *previous = anchor ? anchor->step : NULL, *before_dot = NULL;
    bool has_dot = false, skips_dot = !anchor;
    for (struct step *step = anchor ? previous->next : link->plan.first; step; step = step->next) {
        if (step->kind == STEP_OUTPUT) {
            const struct output_section *next = step->output;
            return has_dot && (!next->has_inputs || output_has(next, TRAIT_ALLOCATED)) ? before_dot
                                                                                       : previous;
        }
        if (assigns_dot(step) && !has_dot) {
            has_dot = !skips_dot;
            skips_dot = false;
            before_dot = previous;
        }
        previous = step;
    }
    return previous;
}

void plan_splice(struct step_list *plan, struct step *after, struct step *first, struct step *last)
{
    struct step **place = after ? &after->next : &plan->first;
    last->next = *place;
    *place = first;
    if (!last->next)
        plan->last = last;
}

/* The anchor, or if nothing is in it, the closest section above that exists. */
static struct output_section *last_existing(const struct link *link,
                                            const struct output_section *anchor)
{
    struct output_section *found = NULL;
    for (struct step *step = anchor ? link->plan.first : NULL; step; step = step->next) {
        if (step->kind == STEP_OUTPUT && step->output->exists)
            found = step->output;
        if (step == anchor->step)
            break;
    }
    return found;
}

struct spot spot_after(const struct link *link, const struct output_section *anchor)
{
    return (struct spot){place_after(link, anchor), last_existing(link, anchor)};
}

static const struct output_section *output_above(const struct link *link,
                                                 const struct output_section *output)
{
    const struct output_section *above = NULL;
    for (const struct step *step = link->plan.first; step != output->step; step = step->next) {
        if (step->kind == STEP_OUTPUT)
            above = step->output;
    }
    return above;
}

static bool is_note(const struct output_section *output)
{
    return output->elf_type == SHT_NOTE && output_has(output, TRAIT_LOADED);
}

/* Notes stand together, the most aligned first, so that few segments can point at them all. */
struct spot spot_among_notes(const struct link *link, const struct section *note,
                             struct spot otherwise, bool *makes_row)
{
    struct output_section *before = NULL, *first = NULL, *anchor = NULL;
    FOR_EACH_CREATED (output, link) {
        if (first && !is_note(output))
            break;
        if (!first)
            *(is_note(output) ? &first : &before) = output;
        if (is_note(output) && output->alignment >= note->alignment)
            anchor = output;
    }
    *makes_row = first;
    if (anchor)
        return spot_after(link, anchor);
    return first ? (struct spot){place_after(link, output_above(link, first)), before} : otherwise;
}

/* What would come right before a row of notes, or into it, goes behind it. */
struct spot spot_past_notes(const struct link *link, struct spot spot)
{
    struct output_section *next =
        spot.in_table ? spot.in_table->next_in_table : link->created.first;
    const struct output_section *last = NULL;
    for (; next && (last || is_note(next)); next = next->next_in_table) {
        if (is_note(next))
            last = next;
    }
    return last ? spot_after(link, last) : spot;
}

/* The output section that the inserted steps are to follow; NULL for the very start. */
static bool find_insert_anchor(struct link *link, const struct statement *insert,
                               const struct output_section **anchor)
{
    *anchor = NULL;
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind != STEP_OUTPUT || step->output->is_ruled_out)
            continue;
        bool is_named = text_equal(step->output->name, insert->name);
        if (!is_named || insert->kind == STATEMENT_INSERT_AFTER)
            *anchor = step->output;
        if (is_named)
            return true;
    }
    report_error_at(&link->diagnostics, insert->span, "%s not found for insert", insert->name);
    return false;
}

static void insert(struct link *link, struct spot spot, struct step *first, struct step *last)
{
    plan_splice(&link->plan, spot.in_plan, first, last);
    for (struct step *step = first; step != last->next; step = step->next) {
        if (step->kind == STEP_OUTPUT && step->output->exists) {
            output_relist(link, step->output, spot.in_table);
            spot.in_table = step->output;
        }
    }
}

/* INSERT moves all that stands before it in the plan. */
void carry_out_inserts(struct link *link)
{
    struct step *last = NULL;
    for (struct step *step = link->plan.first; step;) {
        if (step->kind != STEP_INSERT) {
            last = step;
            step = step->next;
            continue;
        }
        struct step *first = link->plan.first;
        link->plan.first = step->next;
        if (!step->next)
            link->plan.last = NULL;
        const struct output_section *anchor;
        if (find_insert_anchor(link, step->statement, &anchor) && last)
            insert(link, spot_after(link, anchor), first, last);
        last = NULL;
        step = link->plan.first;
    }
}
