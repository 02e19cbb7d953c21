/* The linked program as an ELF file: each output section with its type and flags, and the tables.
 */
#include "linker/output/parts.h"

/* Some names have a type of their own, whatever is in them. */
static uint32_t type_by_name(const char *name)
{
    if (text_starts_with(name, ".init_array"))
        return SHT_INIT_ARRAY;
    if (text_starts_with(name, ".fini_array"))
        return SHT_FINI_ARRAY;
    if (text_equal(name, ".preinit_array"))
        return SHT_PREINIT_ARRAY;
    return text_starts_with(name, ".ARM.exidx") ? SHT_ARM_EXIDX : SHT_PROGBITS;
}

static uint32_t type_of(const struct output_section *output)
{
    if (!output_has(output, TRAIT_CONTENTS) && output_has(output, TRAIT_ALLOCATED))
        return SHT_NOBITS;
    if (output->description->elf_type)
        return output->description->elf_type;
    uint32_t named = type_by_name(output->name);
    bool is_plain = output->elf_type == SHT_NULL || output->elf_type == SHT_NOBITS ||
                    output->elf_type == SHT_PROGBITS;
    return is_plain || named != SHT_PROGBITS ? named : output->elf_type;
}

static uint32_t flags_of(const struct link *link, const struct output_section *output)
{
    uint32_t flags = output->elf_flags;
    if (!link->options.relocatable)
        flags &= ~(SHF_GNU_RETAIN | SHF_EXCLUDE);
    return flags | (output_has(output, TRAIT_ALLOCATED) ? SHF_ALLOC : 0) |
           (output_has(output, TRAIT_READ_ONLY) ? 0 : SHF_WRITE) |
           (output_has(output, TRAIT_CODE) ? SHF_EXECINSTR : 0) |
           (output_has(output, TRAIT_THREAD_LOCAL) ? SHF_TLS : 0);
}

static struct elf_part part_for(const struct link *link, struct output_section *output)
{
    /* A section that the script put at an odd address cannot claim more than that address has. */
    uint32_t bits = output->alignment | output->address;
    Elf32_Shdr header = {.sh_type = type_of(output),
                         .sh_flags = flags_of(link, output),
                         .sh_addr = output->address,
                         .sh_size = output->size,
                         .sh_addralign = bits & -bits};
    if (header.sh_flags & SHF_MERGE)
        header.sh_entsize = output->entry_size;
    if (header.sh_type >= SHT_INIT_ARRAY && header.sh_type <= SHT_PREINIT_ARRAY)
        header.sh_entsize = sizeof(Elf32_Addr);
    return (struct elf_part){output->name, header, output};
}

/* An unwind table names the section of the code that it describes. */
static void link_to_described(const struct output_section *output, Elf32_Shdr *header)
{
    if (!(header->sh_flags & SHF_LINK_ORDER))
        return;
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs) {
            const struct section *described = section_described(section);
            if (!header->sh_link && described && described->output &&
                !described->output->is_dropped)
                header->sh_link = described->output->index;
        }
    }
    if (!header->sh_link)
        header->sh_flags &= ~SHF_LINK_ORDER;
}

void write_program(struct link *link, FILE *stream)
{
    const struct options *options = &link->options;
    struct elf_file file = {options->relocatable ? ET_REL : ET_EXEC, link->entry,
                            !options->relocatable};
    if (options->relocatable && !options->force_group_allocation)
        partial_add_groups(link, &file);
    FOR_EACH (output, link->outputs)
        output->index = elf_file_add(&file, part_for(link, output));
    FOR_EACH (output, link->outputs) {
        struct elf_part *part = &file.parts.items[output->index];
        link_to_described(output, &part->header);
        if (options->compress_debug && !output_has(output, TRAIT_ALLOCATED) &&
            text_starts_with(output->name, ".debug_"))
            compress_part(link, part);
    }
    bool keeps_relocations = options->relocatable || options->emit_relocations;
    if (options->strip != STRIP_ALL || keeps_relocations) {
        struct symbol_table symbols = {0};
        symbol_table_build(link, &symbols);
        if (keeps_relocations)
            partial_add_relocations(link, &file, &symbols);
        elf_file_add_symbols(&file, &symbols);
    }
    elf_file_write(link, &file, stream);
}
