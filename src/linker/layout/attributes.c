/* The output has one section of build attributes, which sums up those of the inputs.
 *
 * Until layout is done, each file's own is a section like any other: a rule that takes a whole file
 * puts it into the image, as with GNU ld. Those that reach .ARM.attributes then make way for the
 * sum.
 */
#include "linker/layout/parts.h"

static void replace_inputs(const struct link *link, struct output_section *output)
{
    struct section *first = NULL;
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs) {
            if (first) {
                section->fate = FATE_STRIPPED;
                section->output = NULL;
            } else {
                first = section;
            }
        }
        step->inputs.count = first && first->rule == step;
        step->dot_after = first ? output->address + link->attributes.size : output->address;
    }
    if (!first)
        return;
    first->data = link->attributes.data;
    first->address = output->address;
    first->relocation_count = 0;
    first->merged = NULL; /* a script may have put any kind of section first */
    first->ends_with_cantunwind = false;
    output->size = first->size = first->original_size = link->attributes.size;
}

static bool holds_only_inputs(const struct output_section *output)
{
    FOR_EACH_STEP (step, output->body) {
        if (step->kind == STEP_DATA)
            return false;
    }
    return true;
}

void sum_up_attributes(const struct link *link)
{
    FOR_EACH (output, link->outputs) {
        if (output->elf_type == link->processor.target->attributes_type &&
            !output_has(output, TRAIT_ALLOCATED) && holds_only_inputs(output))
            replace_inputs(link, output);
    }
}
