/* -r and --emit-relocs: writing relocations out again.
 *
 * A partial link joins objects into one object. Nothing is patched; each relocation only moves with
 * its section, and gets its symbol's new number. A section's own symbol is the exception: many
 * input sections now share one, so the input's offset in the output goes into the addend.
 */
#include <libelf.h>

#include "linker/model/relocation.h"
#include "linker/output/parts.h"

static uint32_t offset_in_output(const struct section *section)
{
    return section->address - section->output->address;
}

static bool is_removed(struct referent referent)
{
    return referent.section &&
           (!section_is_placed(referent.section) || referent.section->output->is_dropped);
}

/* Returns false if the entry is damaged, or its field cannot hold the new addend. */
static bool adjust_addend(const struct link *link, const struct relocation_result *entry,
                          bool is_in_place, uint8_t *bytes)
{
    const struct relocation_type *type = entry->relocation.type;
    const struct section *target = entry->referent.section;
    if (!is_in_place || entry->referent.type != STT_SECTION || !target ||
        is_removed(entry->referent) || type->formula == FORMULA_NONE)
        return type != &damaged_relocation;
    return !entry->fault &&
           relocation_store_addend(type, bytes + entry->relocation.offset, link->processor.order,
                                   (int32_t)(entry->terms.addend + offset_in_output(target)));
}

void section_adjust_addends(struct link *link, const struct section *section, uint8_t *bytes)
{
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        struct relocation_result entry = relocation_prepare(link, section, i);
        const char *type = entry.relocation.type->name;
        if (!adjust_addend(link, &entry, !section->has_explicit_addends, bytes))
            report_error(&link->diagnostics,
                         "%s(%s+0x%x): %s cannot be moved into a joined section",
                         section->file->name, section->name, entry.relocation.offset,
                         type ? type : "an unknown relocation");
    }
}

/* The index in the output's symbol table of the symbol of an output section. */
static uint32_t symbol_of_output(const struct link *link, const struct output_section *output)
{
    return output->index - link->outputs.items[0]->index + 1;
}

static uint32_t listed_place(const struct link *link, const struct section *section,
                             uint32_t offset)
{
    return offset + (link->options.relocatable ? offset_in_output(section) : section->address);
}

static Elf32_Rela convert(const struct link *link, const struct symbol_table *symbols,
                          const struct section *section, uint32_t index)
{
    struct relocation_result old = relocation_prepare(link, section, index);
    Elf32_Rela entry = {listed_place(link, section, old.relocation.offset),
                        .r_addend = old.terms.addend};
    if (is_removed(old.referent))
        return entry; /* type 0 does nothing, on every processor */
    uint32_t symbol;
    if (old.referent.global) {
        symbol = symbols->index_of_global[old.referent.global->id];
    } else if (old.referent.type == STT_SECTION && old.referent.section) {
        symbol = symbol_of_output(link, old.referent.section->output);
        entry.r_addend =
            (int32_t)(old.terms.symbol + old.terms.addend - old.referent.section->output->address);
    } else {
        symbol = symbols->index_of_local[section->file->id][old.relocation.symbol];
    }
    entry.r_info = ELF32_R_INFO(symbol, old.relocation.number);
    return entry;
}

static uint32_t add_table(const struct link *link, struct elf_file *file,
                          const struct symbol_table *symbols, const struct output_section *output)
{
    bool has_addends = link->processor.target->has_explicit_addends;
    VECTOR(Elf32_Word) words = {0};
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs) {
            for (uint32_t i = 0; i < section->relocation_count; i++) {
                Elf32_Rela entry = convert(link, symbols, section, i);
                VECTOR_PUSH(&words, entry.r_offset);
                VECTOR_PUSH(&words, entry.r_info);
                if (has_addends)
                    VECTOR_PUSH(&words, entry.r_addend);
            }
            if (section->ends_with_cantunwind && !has_addends) {
                const struct output_section *code = section_described(section)->output;
                VECTOR_PUSH(&words, listed_place(link, section, section->original_size));
                VECTOR_PUSH(&words,
                            ELF32_R_INFO(code->is_dropped ? 0 : symbol_of_output(link, code),
                                         R_ARM_PREL31));
            }
        }
    }
    if (!words.count || !output_has(output, TRAIT_CONTENTS))
        return 0;
    Elf32_Shdr header = {.sh_type = has_addends ? SHT_RELA : SHT_REL,
                         .sh_flags = SHF_INFO_LINK,
                         .sh_size = words.count * sizeof(Elf32_Word),
                         .sh_info = output->index,
                         .sh_addralign = 4,
                         .sh_entsize = has_addends ? sizeof(Elf32_Rela) : sizeof(Elf32_Rel)};
    const char *name = text_format("%s%s", has_addends ? ".rela" : ".rel", output->name);
    return elf_file_add(file, (struct elf_part){name, header, NULL, words.items, ELF_T_WORD});
}

/* A group's table must come before its members, so its place is taken first and filled in last. */
void partial_add_groups(const struct link *link, struct elf_file *file)
{
    FOR_EACH (input, link->files) {
        FOR_EACH (section, input->sections) {
            const struct group *group = section_group(section);
            if (group && section->flags & SHF_GROUP && section == group->members.items[0] &&
                section->output)
                elf_file_add(file, (struct elf_part){
                                       ".group",
                                       {.sh_type = SHT_GROUP, .sh_addralign = 4, .sh_entsize = 4},
                                       .group = group});
        }
    }
}

/* A group is named by a symbol. */
static uint32_t signature_symbol(const struct link *link, const struct symbol_table *symbols,
                                 const struct group *group)
{
    struct referent referent = file_referent(link, group->file, group->symbol);
    if (referent.global)
        return symbols->index_of_global[referent.global->id];
    if (referent.type == STT_SECTION && referent.section && !is_removed(referent))
        return symbol_of_output(link, referent.section->output);
    return symbols->index_of_local[group->file->id][group->symbol];
}

static void fill_group(struct elf_file *file, struct elf_part *part, const uint32_t *table_of)
{
    VECTOR(Elf32_Word) words = {0};
    VECTOR_PUSH(&words, part->group->is_comdat ? GRP_COMDAT : 0);
    FOR_EACH (member, part->group->members) {
        if (!member->output)
            continue;
        VECTOR_PUSH(&words, member->output->index);
        if (table_of[member->output->index])
            VECTOR_PUSH(&words, table_of[member->output->index]);
    }
    for (uint32_t i = 1; i < words.count; i++)
        file->parts.items[words.items[i]].header.sh_flags |= SHF_GROUP;
    part->table = words.items;
    part->table_type = ELF_T_WORD;
    part->header.sh_size = words.count * sizeof(Elf32_Word);
}

void partial_add_relocations(const struct link *link, struct elf_file *file,
                             const struct symbol_table *symbols)
{
    uint32_t *table_of = NEW_ARRAY(uint32_t, file->parts.count);
    FOR_EACH (output, link->outputs)
        table_of[output->index] = add_table(link, file, symbols, output);
    for (uint32_t i = 0; i < file->parts.count; i++) {
        struct elf_part *part = &file->parts.items[i];
        if (!part->group)
            continue;
        fill_group(file, part, table_of);
        part->header.sh_info = signature_symbol(link, symbols, part->group);
    }
}
