/* --be8: since ARMv6, a big-endian core still reads its instructions little-endian.
 *
 * Objects hold everything big-endian, so the linker turns the code round once it is patched, and
 * leaves the data between the instructions alone.
 */
#include "linker/model/mapping.h"
#include "linker/output/parts.h"
#include "target/arm/glue.h"

static void swap_file(const struct link *link, const struct input_file *file)
{
    mapping_vector mappings = file_mappings(link, file);
    FOR_EACH (mapping, mappings) {
        uint8_t *bytes = section_finished_bytes(mapping.section);
        if (bytes)
            arm_swap_be8(bytes + mapping.offset, mapping.end - mapping.offset, mapping.kind);
    }
}

void swap_code_for_be8(struct link *link)
{
    if (link->processor.order != ORDER_BIG || link->processor.target != &arm_target) {
        report_error(&link->diagnostics, "--be8 needs big-endian ARM inputs");
        return;
    }
    FOR_EACH (file, link->files)
        swap_file(link, file);
}
