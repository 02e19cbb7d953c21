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

/* A dropped copy of a group may have a twin that stands in for it. */
static inline struct referent target_of(const struct link *link, const struct section *section,
                                        uint32_t index, struct relocation relocation)
{
    struct referent target = file_referent(link, section->file, relocation.symbol);
    return is_removed(target) ? relocation_prepare(link, section, index).referent : target;
}

static bool is_moved_section(struct referent target)
{
    return target.type == STT_SECTION && target.section && !target.global && !is_removed(target);
}

static int32_t moved_addend(struct referent target, int32_t addend)
{
    return (int32_t)(referent_address(target, addend) + addend - target.section->output->address);
}

void section_adjust_addends(const struct link *link, const struct section *section, uint8_t *bytes,
                            failure_vector *failures)
{
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        struct relocation relocation = section_relocation(link, section, i);
        struct referent target = target_of(link, section, i, relocation);
        const struct relocation_type *type = relocation.type;
        bool has_addend_in_place = !section->has_explicit_addends && type->formula != FORMULA_NONE;
        bool fits = type != &damaged_relocation;
        if (has_addend_in_place && is_moved_section(target))
            fits =
                type->formula != FORMULA_UNSUPPORTED &&
                relocation_store_addend(type, bytes + relocation.offset, link->processor.order,
                                        moved_addend(target, relocation_addend(link, section, i)));
        if (!fits)
            VECTOR_PUSH(failures, (struct failure){FAILURE_RELOCATION, i, .section = section});
    }
}

void report_unmoved(struct link *link, struct failure failure)
{
    const struct section *section = failure.section;
    struct relocation relocation = section_relocation(link, section, failure.relocation);
    report_error(&link->diagnostics, "%s(%s+0x%x): %s cannot be moved into a joined section",
                 section->file->name, section->name, relocation.offset,
                 relocation.type->name ? relocation.type->name : "an unknown relocation");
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
    struct relocation old = section_relocation(link, section, index);
    struct referent target = target_of(link, section, index, old);
    Elf32_Rela entry = {listed_place(link, section, old.offset)};
    if (is_removed(target))
        return entry; /* type 0 does nothing, on every processor */
    if (link->processor.target->has_explicit_addends) {
        entry.r_addend = relocation_addend(link, section, index);
        entry.r_addend =
            is_moved_section(target) ? moved_addend(target, entry.r_addend) : entry.r_addend;
    }
    uint32_t symbol = target.global ? symbols->index_of_global[target.global->id]
                      : is_moved_section(target)
                          ? symbol_of_output(link, target.section->output)
                          : symbols->index_of_local[section->file->id][old.symbol];
    entry.r_info = ELF32_R_INFO(symbol, old.number);
    return entry;
}

/* That of the entry which layout/unwind.c added. */
static Elf32_Rela end_of_coverage(const struct link *link, const struct section *table)
{
    const struct output_section *code = section_described(table)->output;
    return (Elf32_Rela){
        listed_place(link, table, table->original_size),
        ELF32_R_INFO(code->is_dropped ? 0 : symbol_of_output(link, code), R_ARM_PREL31)};
}

static uint32_t count_relocations(const struct output_section *output)
{
    uint32_t count = 0;
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs)
            count += section->relocation_count + section->ends_with_cantunwind;
    }
    return output_has(output, TRAIT_CONTENTS) ? count : 0;
}

struct tables {
    const struct link *link;
    const struct symbol_table *symbols;
    struct elf_part **parts; /* for each of link->outputs; NULL if it has no relocations */
};

static void make_table(void *context, uint32_t index, unsigned thread)
{
    (void)thread;
    const struct tables *tables = context;
    const struct link *link = tables->link;
    const struct output_section *output = link->outputs.items[index];
    bool has_addends = link->processor.target->has_explicit_addends;
    size_t entry_size = has_addends ? sizeof(Elf32_Rela) : sizeof(Elf32_Rel),
           size = count_relocations(output) * entry_size;
    if (!size)
        return;
    Elf32_Word *table = arena_allocate(size), *next = table;
    FOR_EACH_STEP (step, output->body) {
        FOR_EACH (section, step->inputs) {
            for (uint32_t i = 0; i < section->relocation_count + section->ends_with_cantunwind;
                 i++) {
                Elf32_Rela entry = i < section->relocation_count
                                       ? convert(link, tables->symbols, section, i)
                                       : end_of_coverage(link, section);
                *next++ = entry.r_offset;
                *next++ = entry.r_info;
                if (has_addends)
                    *next++ = entry.r_addend;
            }
        }
    }
    Elf32_Shdr header = {.sh_type = has_addends ? SHT_RELA : SHT_REL,
                         .sh_flags = SHF_INFO_LINK,
                         .sh_size = size,
                         .sh_info = output->index,
                         .sh_addralign = 4,
                         .sh_entsize = entry_size};
    const char *name = text_format("%s%s", has_addends ? ".rela" : ".rel", output->name);
    *(tables->parts[index] = NEW(struct elf_part)) =
        (struct elf_part){name, header, NULL, table, ELF_T_WORD};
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
    struct tables tables = {link, symbols, NEW_ARRAY(struct elf_part *, link->outputs.count)};
    parallel_for(link->outputs.count, link_thread_count(link), make_table, &tables);
    FOR_EACH (output, link->outputs) {
        if (tables.parts[output_index])
            table_of[output->index] = elf_file_add(file, *tables.parts[output_index]);
    }
    for (uint32_t i = 0; i < file->parts.count; i++) {
        struct elf_part *part = &file->parts.items[i];
        if (!part->group)
            continue;
        fill_group(file, part, table_of);
        part->header.sh_info = signature_symbol(link, symbols, part->group);
    }
}
