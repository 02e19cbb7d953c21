/* Writes the code of model/glue.h into the finished sections, and aims the branches at it. */
#include "linker/model/glue.h"

#include "linker/output/parts.h"
#include "target/arm/erratum.h"
#include "target/arm/glue.h"

/* NULL if the script has left the section without contents. */
static uint8_t *finished(const struct section *section, uint32_t offset)
{
    uint8_t *bytes = section_finished_bytes(section);
    return bytes ? bytes + offset : NULL;
}

/* Returns false if a branch is out of reach. */
static bool write_one(const struct link *link, const struct glue *glue)
{
    enum byte_order order = link->processor.order;
    uint8_t *bytes = finished(glue->section, glue->offset);
    uint32_t address = glue->section->address + glue->offset;
    if (glue->kind == GLUE_GATEWAY)
        return !bytes ||
               arm_write_secure_gateway(bytes, order, address, symbol_address(glue->function));

    /* A damaged file may have marked a table as code, and layout may since have edited that. */
    if (glue->source_offset + 4ULL > glue->source->size || !section_is_placed(glue->source))
        return true;
    uint8_t *place = finished(glue->source, glue->source_offset);
    uint32_t source = glue->source->address + glue->source_offset;
    if (!place || !bytes)
        return true;
    if (glue->kind == GLUE_DETOUR)
        return arm_write_detour(place, source, bytes, address, order);
    if (arm_v4bx_register(place, order) != V4BX_PC)
        arm_write_v4bx_veneer(bytes, order, arm_v4bx_register(place, order));
    return arm_write_v4bx_branch(place, order, source, address);
}

void write_glue(struct link *link)
{
    FOR_EACH (glue, link->glue) {
        if (glue.kind == GLUE_GATEWAY && link->old_gateways_start &&
            *link->old_gateways_start != glue.section->address) {
            report_error(&link->diagnostics,
                         "start address of `.gnu.sgstubs' is different from previous link: %s has "
                         "its gateways at 0x%08x, not 0x%08x",
                         link->options.in_implib, *link->old_gateways_start, glue.section->address);
            return;
        }
        if (write_one(link, &glue))
            continue;
        if (glue.kind == GLUE_GATEWAY)
            report_error(&link->diagnostics, "the gateway to `%s' is more than 16 MiB from it",
                         glue.gateway->name);
        else
            report_error(
                &link->diagnostics, "%s(%s+0x%x): this branch cannot reach the linker's code in %s",
                glue.source->file->name, glue.source->name, glue.source_offset, glue.section->name);
    }
}
