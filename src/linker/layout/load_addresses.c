/* Where is a section stored?
 *
 * RAM forgets when the power is off. So .data runs in RAM, but its first values are stored in
 * flash, at its load address, and the start-up code copies them. `AT> FLASH` or `AT(address)` says
 * where. A section with neither keeps the distance between the two addresses that the one before it
 * had.
 *
 * Try it: samples/07-memory.
 */
#include "linker/layout/parts.h"

static bool follows_in_overlay(const struct output_section *output)
{
    return output->overlay && output->overlay->members.items[0] != output->step->statement;
}

/* GNU ld has no location counter in AT(...), and reads dot as 0. */
static uint64_t given_load_address(const struct scope *scope, const struct output_section *output)
{
    struct scope at_zero = *scope, at_dot = *scope;
    at_dot.phase = PHASE_TRIAL;
    uint64_t address = output->load_address, expected = address;
    at_zero.dot = 0;
    expression_evaluate(&at_zero, output->description->load_address, &address);
    expression_evaluate(&at_dot, output->description->load_address, &expected);
    if (address != expected && at_zero.phase == PHASE_FINAL)
        diagnostic_fix(report_warning_at(&at_zero.link->diagnostics, output_span(output),
                                         "dot is 0 in AT(...), so %s is loaded at 0x%08llx",
                                         output->name, (unsigned long long)address),
                       "assign dot to a symbol above the section, and use that symbol");
    return address_from(address);
}

/* The first rule that applies decides. */
uint64_t choose_load_address(const struct scope *scope, struct output_section *output,
                             struct alignments alignments)
{
    const struct section_description *description = output->description;
    const struct output_section *last = output->region->last;
    if (description->load_address) {
        output->load_reason = LOAD_GIVEN;
        return given_load_address(scope, output);
    }
    if (output->load_region) {
        output->load_reason = LOAD_IN_REGION;
        if (description->align_with_input)
            return output->load_region->cursor + alignments.padding;
        return align_up(output->load_region->cursor, output->load_region == output->region
                                                         ? alignments.applied
                                                         : alignments.written);
    }
    output->load_reason = LOAD_AT_ADDRESS;
    if (!last || !output_has(output, TRAIT_ALLOCATED) ||
        (output->size && output->address + output->size <= last->address))
        return output->address;
    uint64_t load_address = follows_in_overlay(output)
                                ? last->load_address + last->size
                                : output->address + last->load_address - last->address;
    load_address &= UINT32_MAX;
    if (load_address != output->address)
        output->load_reason = LOAD_SAME_DISTANCE;
    return align_up(load_address, alignments.applied);
}

void remember_in_region(const struct link *link, const struct output_section *output, uint64_t dot)
{
    const struct output_section *last = output->region->last;
    bool tells_something =
        output->size || (last ? dot >= last->address : output->address != output->load_address);
    bool opens_overlay = output->overlay && !follows_in_overlay(output);
    if (((output_takes_room(output) && tells_something) || opens_overlay) && !output->load_region &&
        !link->options.relocatable)
        output->region->last = output;
}
