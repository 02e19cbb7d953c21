#include "linker/model/plan.h"

#include "linker/model/link.h"

struct step *step_new(enum step_kind kind, const struct statement *statement,
                      struct output_section *output)
{
    struct step *step = NEW(struct step);
    *step = (struct step){.kind = kind, .statement = statement, .output = output};
    return step;
}

struct output_section *output_new(struct link *link, const struct section_description *description,
                                  const struct statement *statement)
{
    struct output_section *output = NEW(struct output_section);
    *output = (struct output_section){.name = description->name,
                                      .description = description,
                                      .step = step_new(STEP_OUTPUT, statement, output),
                                      .is_discard = text_equal(description->name, "/DISCARD/"),
                                      .alignment = 1};
    void **place = name_table_place(&link->outputs_by_name, output->name);
    struct output_section *earlier = *place;
    if (!earlier) {
        *place = output;
        return output;
    }
    while (earlier->namesake)
        earlier = earlier->namesake;
    return earlier->namesake = output;
}

struct output_section *output_find(const struct link *link, const char *name)
{
    struct output_section *output = name_table_find(&link->outputs_by_name, name);
    while (output && output->is_ruled_out)
        output = output->namesake;
    return output;
}

void output_withdraw_name(struct link *link, struct output_section *output)
{
    void **place = name_table_place(&link->outputs_by_name, output->name);
    if (*place == output)
        *place = NULL;
    for (struct output_section *earlier = *place; earlier; earlier = earlier->namesake) {
        if (earlier->namesake == output)
            earlier->namesake = NULL;
    }
}

struct span output_span(const struct output_section *output)
{
    return output->step->statement ? output->step->statement->span : NOWHERE;
}

unsigned section_traits(const struct section *section)
{
    unsigned traits = section->type == SHT_NOBITS ? 0 : TRAIT_CONTENTS;
    if (section_is_allocated(section))
        traits |= traits ? TRAIT_ALLOCATED | TRAIT_LOADED : TRAIT_ALLOCATED;
    if (!(section->flags & SHF_WRITE))
        traits |= TRAIT_READ_ONLY;
    if (section->flags & SHF_EXECINSTR)
        traits |= TRAIT_CODE;
    else if (traits & TRAIT_LOADED)
        traits |= TRAIT_DATA;
    if (section->flags & SHF_TLS)
        traits |= TRAIT_THREAD_LOCAL;
    return section->is_debug ? traits | TRAIT_DEBUG : traits;
}

struct region *region_find(const struct link *link, const char *name)
{
    return name_table_find(&link->regions_by_name, name);
}

const struct region *region_at(const struct link *link, uint64_t address)
{
    FOR_EACH (region, link->regions) {
        if (region->statement && address >= region->origin &&
            address - region->origin < region->length)
            return region;
    }
    return NULL;
}
