/* --fix-v4bx-interworking: one program for cores with Thumb state and for ARMv4, which has no BX.
 *
 * The assembler marks each BX with R_ARM_V4BX. It becomes a branch to three instructions in .v4_bx,
 * one set for each register, which run the BX only if the address is that of Thumb code.
 */
#include "linker/layout/parts.h"
#include "linker/model/glue.h"
#include "linker/model/relocation.h"
#include "target/arm/glue.h"

static struct section *find_block(const struct link *link)
{
    FOR_EACH (section, link->linker_file->sections) {
        if (text_equal(section->name, ".v4_bx") && section_is_placed(section))
            return section;
    }
    return NULL;
}

static void add_bx(struct link *link, struct section *block, uint32_t *ends,
                   const struct section *source, uint32_t offset)
{
    unsigned number = arm_v4bx_register(source->data + offset, link->processor.order);
    if (number != V4BX_PC && !ends[number]) {
        VECTOR_PUSH(&link->labels, (struct label){text_format("__bx_r%u", number), block,
                                                  block->size, .kind = 'a'});
        if (!block->size)
            VECTOR_PUSH(&link->labels, (struct label){NULL, block, .kind = 'a'});
        ends[number] = block->original_size = block->size += V4BX_VENEER_SIZE;
        block->fate = FATE_LIVE;
    }
    uint32_t start = number == V4BX_PC ? 0 : ends[number] - V4BX_VENEER_SIZE;
    VECTOR_PUSH(&link->glue,
                (struct glue){GLUE_BX, block, start, .source = source, .source_offset = offset});
}

static bool marks_bx(const struct link *link, struct hole hole)
{
    struct relocation relocation = section_relocation(link, hole.section, hole.relocation);
    return relocation.number == R_ARM_V4BX && hole.section->original_size - relocation.offset >= 4;
}

void add_bx_glue(struct link *link)
{
    struct section *block =
        link->options.target.fix_v4bx == V4BX_INTERWORK ? find_block(link) : NULL;
    uint32_t ends[V4BX_PC] = {0}; /* of each register's instructions in the block */
    if (!block)
        return;
    hole_vector marks = holes_find(link, SHF_ALLOC | SHF_EXECINSTR, marks_bx);
    FOR_EACH (mark, marks)
        add_bx(link, block, ends, mark.section,
               section_relocation(link, mark.section, mark.relocation).offset);
}
