#include "elfdump/file/describe.h"

struct word {
    uint32_t number;
    const char *text;
};

static const char *look_up(const struct word *words, size_t count, uint32_t number)
{
    for (size_t i = 0; i < count; i++) {
        if (words[i].number == number)
            return words[i].text;
    }
    return text_format("0x%x", number);
}

#define LOOK_UP(words, number) look_up(words, COUNT_OF(words), number)
/* clang-format off */
#define NAMED(prefix, name) {prefix##name, #name}
/* clang-format on */

const char *describe_file_type(const struct elf_file *file)
{
    static const struct word words[] = {NAMED(ET_, NONE), NAMED(ET_, REL), NAMED(ET_, EXEC),
                                        NAMED(ET_, DYN), NAMED(ET_, CORE)};
    return LOOK_UP(words, file->header.e_type);
}

const char *describe_file_kind(const struct elf_file *file)
{
    switch (file->header.e_type) {
    case ET_REL: return "an object file";
    case ET_EXEC: return "a program";
    case ET_DYN: return "a shared library or position-independent program";
    case ET_CORE: return "a core dump";
    default: return "an ELF file of unknown type";
    }
}

/* The low four bits of the flags hold the ColdFire instruction set; a V4e core has a bit too. */
bool file_is_coldfire(const struct elf_file *file)
{
    return file->header.e_machine == EM_68K && file->header.e_flags & 0x800f;
}

const char *describe_machine(const struct elf_file *file)
{
    return file_is_coldfire(file) ? "ColdFire" : target_machine_name(file->header.e_machine);
}

static const char *arm_flags(uint32_t flags)
{
    if (!EF_ARM_EABI_VERSION(flags))
        return "not EABI";
    bool has_float_abi = EF_ARM_EABI_VERSION(flags) >= EF_ARM_EABI_VER5;
    return text_format("EABI version %u%s%s%s", flags >> 24,
                       has_float_abi && flags & EF_ARM_ABI_FLOAT_SOFT ? ", soft-float ABI" : "",
                       has_float_abi && flags & EF_ARM_ABI_FLOAT_HARD ? ", hard-float ABI" : "",
                       flags & EF_ARM_BE8 ? ", BE8" : "");
}

static const char *coldfire_flags(uint32_t flags)
{
    static const struct word sets[] = {{1, "A without divide"}, {2, "A"}, {3, "A+"},
                                       {4, "B without USP"},    {5, "B"}, {6, "C"},
                                       {7, "C without divide"}};
    static const char *const multipliers[] = {"", ", MAC", ", EMAC", ", EMAC_B"};
    return text_format("ISA %s%s%s", LOOK_UP(sets, flags & 15), multipliers[flags >> 4 & 3],
                       flags & 0x40 ? ", FPU" : "");
}

const char *describe_file_flags(const struct elf_file *file)
{
    static const struct word family[] = {{0, "68020"}, {0x1000000, "68000"}, {EF_CPU32, "CPU32"}};
    uint32_t flags = file->header.e_flags;
    if (file->header.e_machine == EM_68K)
        return file_is_coldfire(file) ? coldfire_flags(flags) : LOOK_UP(family, flags);
    return file->header.e_machine == EM_ARM ? arm_flags(flags) : NULL;
}

const char *describe_segment_type(const struct elf_file *file, uint32_t type)
{
    static const struct word words[] = {
        NAMED(PT_, NULL),      NAMED(PT_, LOAD),      NAMED(PT_, DYNAMIC),
        NAMED(PT_, INTERP),    NAMED(PT_, NOTE),      NAMED(PT_, SHLIB),
        NAMED(PT_, PHDR),      NAMED(PT_, TLS),       NAMED(PT_, GNU_EH_FRAME),
        NAMED(PT_, GNU_STACK), NAMED(PT_, GNU_RELRO), NAMED(PT_, GNU_PROPERTY)};
    return file->header.e_machine == EM_ARM && type == PT_ARM_EXIDX ? "EXIDX"
                                                                    : LOOK_UP(words, type);
}

const char *describe_section_type(const struct elf_file *file, uint32_t type)
{
    static const struct word words[] = {NAMED(SHT_, NULL),           NAMED(SHT_, PROGBITS),
                                        NAMED(SHT_, SYMTAB),         NAMED(SHT_, STRTAB),
                                        NAMED(SHT_, RELA),           NAMED(SHT_, HASH),
                                        NAMED(SHT_, DYNAMIC),        NAMED(SHT_, NOTE),
                                        NAMED(SHT_, NOBITS),         NAMED(SHT_, REL),
                                        NAMED(SHT_, DYNSYM),         NAMED(SHT_, INIT_ARRAY),
                                        NAMED(SHT_, FINI_ARRAY),     NAMED(SHT_, PREINIT_ARRAY),
                                        NAMED(SHT_, GROUP),          NAMED(SHT_, SYMTAB_SHNDX),
                                        NAMED(SHT_, GNU_ATTRIBUTES), NAMED(SHT_, GNU_HASH),
                                        {SHT_GNU_verdef, "VERDEF"},  {SHT_GNU_verneed, "VERNEED"},
                                        {SHT_GNU_versym, "VERSYM"}};
    static const struct word arm_words[] = {NAMED(SHT_, ARM_EXIDX), NAMED(SHT_, ARM_PREEMPTMAP),
                                            NAMED(SHT_, ARM_ATTRIBUTES)};
    return file->header.e_machine == EM_ARM && type >= SHT_LOPROC ? LOOK_UP(arm_words, type)
                                                                  : LOOK_UP(words, type);
}

const char *describe_section_purpose(const struct section *section)
{
    uint64_t flags = section->header.sh_flags;
    switch (section->header.sh_type) {
    case SHT_SYMTAB:
    case SHT_DYNSYM: return "symbols";
    case SHT_STRTAB: return "names";
    case SHT_REL:
    case SHT_RELA: return "relocations";
    case SHT_NOTE: return "notes";
    case SHT_PREINIT_ARRAY:
    case SHT_INIT_ARRAY: return "constructors";
    case SHT_FINI_ARRAY: return "destructors";
    case SHT_NOBITS:
        if (strstr(section->name, "bss") && flags & SHF_ALLOC)
            return "zeroed variables";
        return flags & SHF_ALLOC ? "reserved space" : NULL;
    default: break;
    }
    if (!(flags & SHF_ALLOC))
        return text_starts_with(section->name, ".debug") ? "debug information" : NULL;
    if (section->header.sh_type == SHT_ARM_EXIDX || text_starts_with(section->name, ".ARM.ex") ||
        text_starts_with(section->name, ".eh_frame"))
        return "unwinding tables";
    if (flags & SHF_EXECINSTR && flags & SHF_WRITE && strstr(section->name, "data"))
        return "variables and code";
    return flags & SHF_EXECINSTR ? "code" : flags & SHF_WRITE ? "variables" : "constants";
}

const char *describe_symbol_type(const struct symbol *symbol)
{
    static const struct word words[] = {
        NAMED(STT_, NOTYPE), NAMED(STT_, FUNC),   NAMED(STT_, OBJECT), NAMED(STT_, SECTION),
        NAMED(STT_, FILE),   NAMED(STT_, COMMON), NAMED(STT_, TLS),    NAMED(STT_GNU_, IFUNC)};
    return LOOK_UP(words, symbol->type);
}

const char *describe_binding(const struct symbol *symbol)
{
    static const struct word words[] = {NAMED(STB_, LOCAL), NAMED(STB_, GLOBAL), NAMED(STB_, WEAK),
                                        NAMED(STB_GNU_, UNIQUE)};
    return LOOK_UP(words, symbol->binding);
}

struct footprint footprint_of(const struct elf_file *file)
{
    struct footprint footprint = {0};
    FOR_EACH (section, file->sections) {
        const GElf_Shdr *header = &section->header;
        if (!(header->sh_flags & SHF_ALLOC))
            continue;
        if (header->sh_flags & SHF_EXECINSTR || !(header->sh_flags & SHF_WRITE))
            footprint.text += header->sh_size;
        else if (header->sh_type != SHT_NOBITS)
            footprint.data += header->sh_size;
        else
            footprint.bss += header->sh_size;
    }
    return footprint;
}
