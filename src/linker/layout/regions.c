/* Memory regions. Each has a cursor of its own, so flash and RAM fill up side by side. */
#include "linker/layout/parts.h"

static struct region *region_named(struct link *link, const char *name,
                                   const struct output_section *user)
{
    struct region *region = region_find(link, name);
    if (region)
        return region;
    struct diagnostic *warning = report_warning_at(&link->diagnostics, output_span(user),
                                                   "memory region `%s' not declared", name);
    diagnostic_cause(warning, "MEMORY has no region of that name, so %s goes to address 0",
                     user->name);
    FOR_EACH (declared, link->regions) {
        if (declared->statement && (text_distance(name, declared->name, 2) <= 2 ||
                                    strcasecmp(name, declared->name) == 0)) {
            diagnostic_fix(warning, "did you mean %s?", declared->name);
            break;
        }
    }
    region = *name_table_place(&link->regions_by_name, name) = NEW(struct region);
    *region = (struct region){name, .length = UINT64_MAX};
    VECTOR_PUSH(&link->regions, region);
    return region;
}

void regions_attach(struct link *link)
{
    link->default_region = (struct region){"*default*", .length = UINT64_MAX};
    const struct output_section *above = NULL;
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind != STEP_OUTPUT)
            continue;
        struct output_section *output = step->output;
        const struct section_description *description = output->description;
        if (description->load_region)
            output->load_region = region_named(link, description->load_region, output);
        if (description->load_region && description->load_address)
            report_error_at(&link->diagnostics, output_span(output),
                            "section %s has both a load address and a load region", output->name);
        const struct statement *written = output->step->statement;
        bool has_address = output->address_reason == ADDRESS_FROM_OPTION && written
                               ? written->section->address
                               : description->address;
        if (description->region)
            output->region = region_named(link, description->region, output);
        else
            output->region =
                output->load_region && !has_address ? output->load_region : &link->default_region;

        /* So .bss after `.data >RAM AT>FLASH` has a load address in flash too, unused as it is. */
        if (above && above->region == output->region && !output->load_region &&
            !description->address && !description->load_address)
            output->load_region = above->load_region;
        above = output;
    }
}

/* `w` means any data, even constants: that is how GNU ld reads it. */
static bool has_attribute(unsigned attributes, unsigned traits)
{
    return (attributes & REGION_READ_ONLY && traits & TRAIT_READ_ONLY) ||
           (attributes & REGION_WRITABLE &&
            (traits & TRAIT_DATA ||
             (traits & (TRAIT_ALLOCATED | TRAIT_READ_ONLY | TRAIT_CODE)) == TRAIT_ALLOCATED)) ||
           (attributes & REGION_CODE && traits & TRAIT_CODE) ||
           (attributes & REGION_ALLOCATED && traits & TRAIT_ALLOCATED) ||
           (attributes & REGION_LOADED && traits & TRAIT_LOADED);
}

struct region *region_by_attributes(struct link *link, const struct output_section *output)
{
    FOR_EACH (region, link->regions) {
        const struct statement *statement = region->statement;
        if (statement && has_attribute(statement->region.attributes, output->traits) &&
            !has_attribute(statement->region.negated_attributes, output->traits))
            return region;
    }
    return &link->default_region;
}

static void region_rewind(struct region *region)
{
    region->cursor = region->origin;
    region->last = NULL;
}

void regions_rewind(struct link *link)
{
    FOR_EACH (region, link->regions)
        region_rewind(region);
    region_rewind(&link->default_region);
}

/* `output` has just moved the region's cursor to its end. */
void region_check(struct link *link, const struct output_section *output, struct region *region,
                  bool was_given_address)
{
    if (link->options.no_check_sections ||
        (region->cursor >= region->origin && region->cursor - region->origin <= region->length))
        return;
    if (!was_given_address && region->is_full)
        return; /* one cause, one message */
    region->is_full |= !was_given_address;
    link_fail(link,
              (struct failure){was_given_address ? FAILURE_OUTSIDE_REGION : FAILURE_REGION_FULL,
                               .output = output, .region = region, .span = output_span(output)});
}
