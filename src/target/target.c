#include "target/target.h"

#include <elf.h>

const struct target *target_for_machine(uint16_t machine)
{
    switch (machine) {
    case EM_ARM: return &arm_target;
    case EM_68K: return &m68k_target;
    default: return NULL;
    }
}

const char *target_machine_name(uint16_t machine)
{
    switch (machine) {
    case EM_ARM: return arm_target.name;
    case EM_68K: return m68k_target.name;
    case EM_386: return "x86";
    case EM_X86_64: return "x86-64";
    case EM_AARCH64: return "AArch64";
    case EM_RISCV: return "RISC-V";
    case EM_AVR: return "AVR";
    case EM_MSP430: return "MSP430";
    case EM_XTENSA: return "Xtensa";
    case EM_MIPS: return "MIPS";
    case EM_PPC: return "PowerPC";
    case EM_PPC64: return "PowerPC64";
    default: return text_format("machine %u", machine);
    }
}

const struct relocation_type *target_relocation(const struct processor *processor, uint32_t type)
{
    static const struct relocation_type unknown = {.formula = FORMULA_UNSUPPORTED};
    const struct target *target = processor->target;
    if (type >= target->relocation_count)
        return &unknown;
    return target->choose_relocation ? target->choose_relocation(processor, type)
                                     : &target->relocations[type];
}
