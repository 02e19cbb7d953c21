/* --enable-non-contiguous-regions: what does not fit one region goes on in another.
 *
 * Some chips have several small banks of RAM. Give each an output section with the same pattern,
 * and the first input that would overflow a bank moves on to the next rule that matches it, with
 * all the inputs behind it, so that they keep their order.
 *
 * An input that has nowhere to go stays, and the region is reported as full. GNU ld leaves such an
 * input out of the program without a word.
 */
#include "linker/layout/parts.h"

/* The next rule of another output section that would take the input; NULL if there is none. */
static struct step *next_home(const struct link *link, struct section section)
{
    const struct output_section *left = section.rule->output;
    do
        section.rule = next_matching_rule(link, &section);
    while (section.rule && section.rule->output == left);
    return section.rule && !section.rule->output->is_discard ? section.rule : NULL;
}

/* An output section is aligned and flagged for all that may come to it, whether or not it does. */
static void prepare_homes(struct link *link)
{
    FOR_EACH (rule, link->rules) {
        FOR_EACH (input, rule->inputs) {
            for (struct section copy = *input; (copy.rule = next_home(link, copy));) {
                output_bring_about(link, copy.rule->output);
                output_take(copy.rule->output, &copy);
            }
        }
    }
}

static int compare_ids(const void *left, const void *right)
{
    return COMPARE((*(struct section *const *)left)->id, (*(struct section *const *)right)->id);
}

/* Returns true if any input has left. */
static bool spill_from(const struct link *link, const struct output_section *output)
{
    const struct region *region = output->region;
    bool is_full = false, has_spilled = false;
    FOR_EACH_STEP (step, output->body) {
        uint32_t kept = 0;
        FOR_EACH (section, step->inputs) {
            is_full |= section->address - region->origin + section->size > region->length;
            struct step *home =
                is_full && section->size && step->statement ? next_home(link, *section) : NULL;
            if (!home) {
                step->inputs.items[kept++] = section;
                continue;
            }
            section->rule = home;
            section->output = home->output;
            VECTOR_PUSH(&home->inputs, section);
            has_spilled = true;
        }
        step->inputs.count = kept;
    }
    return has_spilled;
}

void spill_inputs(struct link *link)
{
    prepare_homes(link);
    addresses_try(link);
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind != STEP_OUTPUT || !step->output->region->statement ||
            !spill_from(link, step->output))
            continue;
        FOR_EACH (rule, link->rules) {
            VECTOR_SORT(&rule->inputs, compare_ids);
            sort_inputs(link, rule);
            rule->is_measured = false;
        }
        addresses_try(link);
    }
}
