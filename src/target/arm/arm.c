/* The ARM target: Cortex-M above all, and the A and R profiles and older cores too. */
#include "target/arm/arm.h"

#include <elf.h>

/* The vector table of a Cortex-M. Smaller cores leave gaps: see architecture_lacks_exception. */
static const char *vector_name(uint32_t slot)
{
    static const char *const exceptions[16] = {
        "initial SP",   "Reset",       "NMI",      "HardFault", "MemManage", "BusFault",
        "UsageFault",   "SecureFault", "reserved", "reserved",  "reserved",  "SVCall",
        "DebugMonitor", "reserved",    "PendSV",   "SysTick",
    };
    return slot < 16 ? exceptions[slot] : text_format("IRQ %u", slot - 16);
}

const struct target arm_target = {
    .name = "ARM",
    .machine = EM_ARM,
    .architecture = "arm",
    .emulation = "armelf",
    .formats = {[ORDER_LITTLE] = "elf32-littlearm", [ORDER_BIG] = "elf32-bigarm"},
    .has_thumb_bit = true,
    .has_mapping_symbols = true,
    .page_size = 0x1000,
    .attributes_type = SHT_ARM_ATTRIBUTES,
    .word_relocation = R_ARM_ABS32,
    .thread_block_size = 8,
    .relocations = arm_relocations,
    .relocation_count = ARM_RELOCATION_COUNT,
    .merge_input = arm_merge_input,
    .finish_merge = arm_finish_merge,
    .choose_relocation = arm_choose_relocation,
    .patch_branch = arm_patch_branch,
    .choose_veneer = arm_choose_veneer,
    .write_veneer = arm_write_veneer,
    .vector_name = vector_name,
};
