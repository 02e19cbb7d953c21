/* Finds the branches that the erratum in target/arm/erratum.h could hit, and makes room for their
 * detours behind the veneers. As with GNU ld, this is done for any ARMv7-A program. */
#include "linker/layout/parts.h"
#include "linker/model/glue.h"
#include "linker/model/mapping.h"
#include "linker/model/relocation.h"
#include "target/arm/erratum.h"

bool fixes_cortex_a8(const struct link *link)
{
    return link->options.fix_cortex_a8 == FIX_IF_V7A ? link->processor.may_be_cortex_a8
                                                     : link->options.fix_cortex_a8 == FIX_ALWAYS;
}

/* The branch as it will be in the program. One that goes through a veneer is left alone. */
static struct wide_branch final_branch(const struct link *link, const struct section *section,
                                       uint32_t offset)
{
    uint8_t bytes[4];
    memcpy(bytes, section->data + offset, sizeof bytes);
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        struct relocation relocation = section_relocation(link, section, i);
        if (relocation.offset != offset || !relocation.type->branch)
            continue;
        struct relocation_result result = relocation_perform(link, section, i, bytes);
        if (result.veneer || result.fault)
            return (struct wide_branch){WIDE_NONE};
    }
    return arm_read_wide_branch(bytes, link->processor.order, section->address + offset);
}

static bool has_detour(const struct link *link, const struct section *section, uint32_t offset)
{
    FOR_EACH (glue, link->glue) {
        if (glue.source == section && glue.source_offset == offset)
            return true;
    }
    return false;
}

static void add_detour(struct link *link, const struct section *section, uint32_t offset,
                       struct wide_branch branch)
{
    char kind = branch.kind == WIDE_BLX ? 'a' : 't';
    struct section *block = veneer_block_for(link, section);
    uint32_t start = align_up(block->original_size, kind == 'a' ? 4 : 2),
             size = arm_detour_size(branch);
    block->size += start + size - block->original_size;
    block->original_size = start + size;
    addresses_forget(block);
    VECTOR_PUSH(&link->glue, (struct glue){GLUE_DETOUR, block, start, .source = section,
                                           .source_offset = offset});
    VECTOR_PUSH(&link->labels, (struct label){"", block, start, size, kind});
    VECTOR_PUSH(&link->labels, (struct label){NULL, block, start, .kind = kind});
}

/* Thumb instructions have two sizes, so the only way to find them is from the start of the range.
 */
static void scan_range(struct link *link, const struct section *section, uint32_t start,
                       uint32_t end, bool wants_blx)
{
    enum byte_order order = link->processor.order;
    bool follows_wide_non_branch = false;
    for (uint32_t at = start, size; at + 4 <= end; at += size) {
        const uint8_t *place = section->data + at;
        uint32_t address = section->address + at;
        size = arm_thumb_size(place, order);
        bool is_branch = size == 4 && arm_read_wide_branch(place, order, address).kind;
        if (is_branch && follows_wide_non_branch && address % ERRATUM_PAGE == ERRATUM_PAGE - 2) {
            struct wide_branch branch = final_branch(link, section, at);
            if (branch.kind && branch.target / ERRATUM_PAGE == address / ERRATUM_PAGE &&
                (branch.kind == WIDE_BLX) == wants_blx && !has_detour(link, section, at))
                add_detour(link, section, at, branch);
        }
        follows_wide_non_branch = size == 4 && !is_branch;
    }
}

static void scan_file(struct link *link, const struct input_file *file, bool wants_blx)
{
    mapping_vector mappings = file_mappings(link, file);
    FOR_EACH (mapping, mappings) {
        const struct section *section = mapping.section;
        bool crosses_page = section->address % ERRATUM_PAGE + mapping.end > ERRATUM_PAGE;
        if (mapping.kind == 't' && crosses_page && section->flags & SHF_EXECINSTR &&
            section->data && !section->merged)
            scan_range(link, section, mapping.offset, mapping.end, wants_blx);
    }
}

bool add_detours(struct link *link)
{
    uint32_t known = link->glue.count;
    /* Those in ARM state go first, since they must be aligned to 4. */
    for (int round = 0; round < 2 && fixes_cortex_a8(link); round++) {
        FOR_EACH (file, link->files) {
            if (file != link->linker_file)
                scan_file(link, file, round == 0);
        }
    }
    return link->glue.count > known;
}
