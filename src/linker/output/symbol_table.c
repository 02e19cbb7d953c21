/* The output's symbol table. The program runs without it; debuggers and disassemblers need it.
 *
 * ELF wants all local symbols first. They are copied file by file, each file's behind a symbol that
 * names it, so that two static functions of one name can be told apart.
 */
#include <errno.h>

#include "linker/model/mapping.h"
#include "linker/model/prefetch.h"
#include "linker/model/relocation.h"
#include "linker/output/parts.h"

struct builder {
    const struct link *link;
    struct symbol_table *table;
    bool *is_mapped;           /* by section id: it has a mapping symbol */
    uint32_t mapping_names[3]; /* of "$a", "$d" and "$t", which are half of all names */
    struct name_table retained;
};

static uint32_t add_name(struct symbol_table *table, const char *name)
{
    size_t size = strlen(name) + 1, start = table->names_size;
    if (size > table->names_capacity - start) {
        table->names_capacity = 2 * (start + size);
        char *larger = arena_allocate(table->names_capacity);
        table->names = start ? memcpy(larger, table->names, start) : larger;
    }
    memcpy(table->names + start, name, size);
    table->names_size += size;
    return start;
}

uint32_t symbol_table_add(struct symbol_table *table, const char *name, Elf32_Sym entry)
{
    if (name)
        entry.st_name = add_name(table, name);
    VECTOR_PUSH(&table->entries, entry);
    return table->entries.count - 1;
}

/* A thread's variable has an offset in the thread's block, and in an object file any symbol has an
 * offset in its section. */
static uint32_t listed_value(const struct link *link, uint32_t address, unsigned type,
                             const struct output_section *output)
{
    if (output && link->options.relocatable)
        return address - output->address;
    return type == STT_TLS && output ? address - link->tls_block : address;
}

static uint32_t mapping_name(const struct builder *builder, char kind)
{
    return builder->mapping_names[kind == 'a' ? 0 : kind == 'd' ? 1 : 2];
}

static void add_mapping(struct builder *builder, const struct section *section, uint32_t offset,
                        char kind)
{
    uint32_t value =
        listed_value(builder->link, section->address + offset, STT_NOTYPE, section->output);
    symbol_table_add(
        builder->table, NULL,
        (Elf32_Sym){mapping_name(builder, kind), value, .st_shndx = section->output->index});
    builder->is_mapped[section->id] = true;
}

static bool is_retained(const struct builder *builder, const char *name)
{
    return !builder->link->options.retained_symbols_file ||
           name_table_find(&builder->retained, name);
}

static bool keeps_local(const struct builder *builder, const char *name,
                        const struct section *section)
{
    const struct options *options = &builder->link->options;
    bool is_temporary = name[0] == '.' && (name[1] == 'L' || name[1] == '.');
    if (options->locals == LOCALS_DROP_ALL || !is_retained(builder, name))
        return false;
    if (!is_temporary || options->locals == LOCALS_KEEP_ALL)
        return true;
    return options->locals == LOCALS_DEFAULT && !(section && section->merged);
}

/* A relocation that is written out needs its symbol, whatever the options say. */
static uint32_t *mark_in_use(const struct builder *builder, const struct input_file *file)
{
    const struct link *link = builder->link;
    uint32_t *indexes = NEW_ARRAY(uint32_t, file->elf.symbol_count);
    FOR_EACH (section, file->sections) {
        for (uint32_t i = 0; section->output && i < section->relocation_count; i++)
            indexes[section_relocation(link, section, i).symbol] = true;
        if (section->output && section_group(section) && link->options.relocatable)
            indexes[section_group(section)->symbol] = true;
    }
    for (uint32_t i = file->elf.first_global; i < file->elf.symbol_count; i++)
        builder->table->index_of_global[file->globals[i - file->elf.first_global]->id] |=
            indexes[i];
    return indexes;
}

static uint32_t add_local(struct builder *builder, const struct input_file *file, uint32_t index,
                          bool is_needed)
{
    const elf_symbol *local = &file->elf.symbols[index];
    if (ELF32_ST_TYPE(local->st_info) == STT_SECTION)
        return 0;
    struct referent referent = file_referent(builder->link, file, index);
    const struct section *section = referent.section;
    const struct output_section *output = section ? section->output : NULL;
    const char *name = elf_object_symbol_name(&file->elf, index);
    bool is_mapping = section && mapping_kind(name);
    if (is_mapping)
        builder->is_mapped[section->id] = true;
    if ((section ? !output || output->is_dropped : local->st_shndx != SHN_ABS && !is_needed) ||
        !(is_needed || keeps_local(builder, name, section)))
        return 0;

    Elf32_Sym entry = *local;
    uint32_t address = referent_address(referent, 0) | referent.is_thumb;
    entry.st_value = listed_value(builder->link, address, referent.type, output);
    entry.st_shndx = output ? output->index : SHN_ABS;
    if (!is_mapping)
        return symbol_table_add(builder->table, name, entry);
    entry.st_name = mapping_name(builder, name[1]);
    return symbol_table_add(builder->table, NULL, entry);
}

static void add_locals(struct builder *builder, const struct input_file *file)
{
    struct symbol_table *table = builder->table;
    uint32_t *indexes = table->index_of_local ? mark_in_use(builder, file) : NULL;
    uint32_t first = table->entries.count;
    bool names_itself =
        file->elf.first_global > 1 && ELF32_ST_TYPE(file->elf.symbols[1].st_info) == STT_FILE;
    if (!names_itself)
        symbol_table_add(table, text_base_name(file->path),
                         (Elf32_Sym){.st_info = STT_FILE, .st_shndx = SHN_ABS});
    for (uint32_t i = 1; i < file->elf.first_global; i++) {
        uint32_t index = add_local(builder, file, i, indexes && indexes[i]);
        if (indexes)
            indexes[i] = index;
    }
    if (!names_itself && table->entries.count == first + 1)
        table->entries.count--;
    if (indexes)
        table->index_of_local[file->id] = indexes;
}

/* Without a $d, a table that follows code would be disassembled as more code. */
static void mark_data(struct builder *builder, const struct input_file *file)
{
    FOR_EACH (section, file->sections) {
        if (!builder->is_mapped[section->id] && section->fate == FATE_LIVE && section->data &&
            section->size && section->index &&
            section->output->traits & (TRAIT_ALLOCATED | TRAIT_CODE))
            add_mapping(builder, section, 0, 'd');
    }
}

static void add_linker_symbols(struct builder *builder)
{
    FOR_EACH (label, builder->link->labels) {
        uint32_t value = (label.section->address + label.offset) | (label.kind == 't');
        if (label.name)
            symbol_table_add(builder->table, label.name,
                             (Elf32_Sym){0, value, label.size, STT_FUNC,
                                         .st_shndx = label.section->output->index});
        else
            add_mapping(builder, label.section, label.offset, label.kind);
    }
}

static bool is_made_local(const struct link *link, const struct symbol *symbol)
{
    return !link->options.relocatable &&
           ((symbol->is_hidden && symbol_is_defined(symbol)) ||
            (symbol->file == link->linker_file && symbol->visibility));
}

static bool is_listed(const struct builder *builder, const struct symbol *symbol)
{
    const uint32_t *in_use = builder->table->index_of_global;
    if (symbol->state == SYMBOL_UNSEEN || (!in_use && !is_retained(builder, symbol->name)))
        return false;
    if (symbol_is_defined(symbol) && (symbol->state != SYMBOL_COMMON || symbol->section))
        return symbol_is_in_program(symbol);
    /* It is still only wanted, perhaps by nothing but code that has been removed. */
    if (!in_use && symbol->state == SYMBOL_UNDEFINED_WEAK)
        return false;
    return symbol->is_root || !builder->link->options.gc_sections || (in_use && in_use[symbol->id]);
}

static void add_global(struct builder *builder, const struct symbol *symbol)
{
    const struct link *link = builder->link;
    const struct output_section *output = symbol_output(symbol);
    if (output && output->is_dropped)
        output =
            output->higher_stand_in && symbol_address(symbol) >= output->higher_stand_in->address
                ? output->higher_stand_in
                : output->stand_in;
    bool is_weak = symbol->state == SYMBOL_WEAK || symbol->state == SYMBOL_UNDEFINED_WEAK;
    unsigned binding = is_made_local(link, symbol) ? STB_LOCAL : is_weak ? STB_WEAK : STB_GLOBAL;
    Elf32_Sym entry = {
        0,
        listed_value(link, symbol_address(symbol) | symbol->is_thumb, symbol->type, output),
        symbol->size,
        ELF32_ST_INFO(binding, symbol->type),
        binding == STB_LOCAL ? STV_DEFAULT : symbol->visibility,
        output ? output->index : SHN_ABS};
    if (symbol->is_hidden && binding != STB_LOCAL)
        entry.st_other = STV_HIDDEN;
    if (!symbol_is_defined(symbol))
        entry.st_shndx = SHN_UNDEF;
    else if (symbol->state == SYMBOL_COMMON && !symbol->section)
        entry.st_shndx = SHN_COMMON;
    uint32_t index = symbol_table_add(builder->table, symbol->name, entry);
    if (builder->table->index_of_global)
        builder->table->index_of_global[symbol->id] = index;
}

static void read_retained(struct link *link, struct name_table *retained)
{
    const char *path = link->options.retained_symbols_file;
    const struct source *source = source_read(path);
    if (!source) {
        report_error(&link->diagnostics, "cannot open %s: %s", path, strerror(errno));
        return;
    }
    char *rest = text_copy(source->text, source->length);
    for (char *name; (name = strsep(&rest, " \t\r\n"));)
        *name_table_place(retained, name) = name;
}

/* Growing by doubling would touch twice the memory. */
static void reserve(const struct link *link, struct symbol_table *table)
{
    size_t count = link->symbols.count + link->outputs.count + 1, names = 256;
    FOR_EACH (file, link->files) {
        count += file->elf.first_global + 1;
        names += file->elf.symbol_names_size;
    }
    table->entries.items = NEW_ARRAY(Elf32_Sym, table->entries.capacity = count);
    table->names = arena_allocate(table->names_capacity = names);
    if (link->options.relocatable || link->options.emit_relocations) {
        table->index_of_global = NEW_ARRAY(uint32_t, link->symbols.count);
        table->index_of_local = NEW_ARRAY(uint32_t *, link->file_count);
    }
}

void symbol_table_build(struct link *link, struct symbol_table *table)
{
    struct builder builder = {link, table, NEW_ARRAY(bool, link->section_count)};
    if (link->options.retained_symbols_file)
        read_retained(link, &builder.retained);
    reserve(link, table);
    symbol_table_add(table, "", (Elf32_Sym){0});
    builder.mapping_names[0] = add_name(table, "$a");
    builder.mapping_names[1] = add_name(table, "$d");
    builder.mapping_names[2] = add_name(table, "$t");
    FOR_EACH (output, link->outputs) /* so the symbol of the nth output section is n + 1 */
        symbol_table_add(table, NULL,
                         (Elf32_Sym){0, listed_value(link, output->address, STT_SECTION, output),
                                     .st_info = STT_SECTION, .st_shndx = output->index});

    bool marks_data =
        link->processor.target->has_mapping_symbols && !link->options.retained_symbols_file;
    FOR_EACH (file, link->files) {
        file_prefetch_locals(link, file_index);
        add_locals(&builder, file);
        if (marks_data)
            mark_data(&builder, file);
    }
    /* A file symbol without a name ends the last file's. */
    uint32_t end_of_files =
        symbol_table_add(table, NULL, (Elf32_Sym){.st_info = STT_FILE, .st_shndx = SHN_ABS});
    add_linker_symbols(&builder);
    FOR_EACH (symbol, link->symbols) {
        if (is_made_local(link, symbol) && is_listed(&builder, symbol))
            add_global(&builder, symbol);
    }
    table->entries.count -= table->entries.count == end_of_files + 1;
    table->first_global = table->entries.count;
    FOR_EACH (symbol, link->symbols) {
        if (symbol_index + 16 < link->symbols.count) { /* ask early for what is read soon */
            __builtin_prefetch(link->symbols.items[symbol_index + 16]->section);
            __builtin_prefetch(link->symbols.items[symbol_index + 16]->name);
        }
        if (is_listed(&builder, symbol) && !is_made_local(link, symbol))
            add_global(&builder, symbol);
    }
}
