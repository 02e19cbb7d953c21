/* The linked program as an ELF file: each output section with its type and flags, and the tables.
 */
#include "linker/output/parts.h"
#include "support/parallel.h"

static uint32_t type_of(const struct output_section *output)
{
    if (output_has(output, TRAIT_ALLOCATED) ? !output_has(output, TRAIT_CONTENTS)
                                            : output->elf_type == SHT_NOBITS)
        return SHT_NOBITS;
    if (output->description->elf_type && output->description->elf_type != SHT_NOBITS)
        return output->description->elf_type;
    if (text_starts_with(output->name, ".ARM.exidx"))
        return SHT_ARM_EXIDX;
    bool is_plain = output->elf_type == SHT_NULL || output->elf_type == SHT_NOBITS ||
                    output->elf_type == SHT_REL; /* of a placeholder: it holds no relocations */
    return is_plain ? SHT_PROGBITS : output->elf_type;
}

static uint32_t flags_of(const struct link *link, const struct output_section *output)
{
    uint32_t for_the_linker = link->options.relocatable ? 0 : SHF_GNU_RETAIN | SHF_EXCLUDE;
    return output_elf_flags(output) & ~for_the_linker;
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

/* The tables come last in the file, so the places of the sections do not depend on them.
 * Returns false if no section is streamed. */
static bool place_streamed_parts(struct link *link, const struct elf_file *file)
{
    bool has_any = false;
    FOR_EACH (output, link->outputs)
        has_any |= output->is_streamed;
    if (!has_any)
        return false;
    struct elf_file trial = *file;
    trial.parts.items =
        arena_copy(file->parts.items, file->parts.count * sizeof *file->parts.items);
    elf_file_lay_out(link, &trial, &(uint64_t){0});
    FOR_EACH (output, link->outputs)
        output->file_offset = trial.parts.items[output->index].header.sh_offset;
    return true;
}

struct writing {
    struct link *link;
    int descriptor;
    bool has_symbols, has_streamed_parts;
    struct symbol_table symbols;
};

/* Only one thread at a time can write to a file, so there is time to list the symbols meanwhile. */
static void stream_or_list_symbols(void *context, uint32_t piece, unsigned thread)
{
    (void)thread;
    struct writing *writing = context;
    if (piece == 0 && writing->has_streamed_parts)
        stream_sections(writing->link, writing->descriptor);
    else if (piece == 1 && writing->has_symbols)
        symbol_table_build(writing->link, &writing->symbols);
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
    struct writing writing = {link, fileno(stream),
                              options->strip != STRIP_ALL || keeps_relocations};
    writing.has_streamed_parts = place_streamed_parts(link, &file);
    if (link->diagnostics.error_count)
        return;
    /* Both may report an error if the symbols to keep come from a file. */
    parallel_for(2, options->retained_symbols_file ? 1 : link_thread_count(link),
                 stream_or_list_symbols, &writing);
    if (keeps_relocations)
        partial_add_relocations(link, &file, &writing.symbols);
    if (writing.has_symbols)
        elf_file_add_symbols(&file, &writing.symbols);
    elf_file_write(link, &file, stream);
}
