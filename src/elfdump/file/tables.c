/* Symbol tables and relocation tables, read when a view first asks for them. */
#include "elfdump/file/elf_file.h"

bool symbol_is_mark(const struct elf_file *file, const struct symbol *symbol)
{
    const char *name = symbol->name;
    return name[0] == '$' && file->header.e_machine == EM_ARM && name[1] >= 'a' && name[1] <= 'z' &&
           (!name[2] || name[2] == '.');
}

/* The strings of a table, up to the last one that ends. */
static struct bytes strings_of(const struct section *section)
{
    struct bytes strings = section ? section->contents : (struct bytes){0};
    while (strings.size && strings.data[strings.size - 1])
        strings.size--;
    return strings;
}

/* A file of more than 65,279 sections keeps the larger indexes in a table of their own. */
static Elf_Data *large_indexes_of(struct elf_file *file, const struct section *table)
{
    const struct section *indexes = file_section_of_type(file, SHT_SYMTAB_SHNDX);
    return indexes && indexes->header.sh_link == table->index ? file_table(file, indexes) : NULL;
}

static struct symbol make_symbol(struct elf_file *file, const GElf_Sym *stored,
                                 uint32_t large_index, struct bytes names)
{
    struct symbol symbol = {.name = "",
                            .value = stored->st_value,
                            .size = stored->st_size,
                            .stored_index = stored->st_shndx,
                            .type = GELF_ST_TYPE(stored->st_info),
                            .binding = GELF_ST_BIND(stored->st_info),
                            .visibility = GELF_ST_VISIBILITY(stored->st_other)};
    symbol.is_thumb =
        file->header.e_machine == EM_ARM && symbol.type == STT_FUNC && symbol.value & 1;
    if (stored->st_name < names.size)
        symbol.name = (const char *)names.data + stored->st_name;
    else if (stored->st_name)
        file_fault(file, "the name of a symbol lies outside the table of symbol names");

    uint32_t index = stored->st_shndx == SHN_XINDEX     ? large_index
                     : stored->st_shndx < SHN_LORESERVE ? stored->st_shndx
                                                        : 0;
    symbol.section = file_section(file, index);
    if (index && !symbol.section)
        file_fault(file, "symbol %s lies in section %u, which does not exist", symbol.name, index);
    if (symbol.type == STT_SECTION && symbol.section && !symbol.name[0])
        symbol.name = symbol.section->name;
    return symbol;
}

struct symbol_reader symbols_open(struct elf_file *file, const struct section *table)
{
    struct symbol_reader reader = {file};
    if (table && (table->header.sh_type == SHT_SYMTAB || table->header.sh_type == SHT_DYNSYM))
        reader.entries = file_table(file, table);
    if (reader.entries) {
        reader.large_indexes = large_indexes_of(file, table);
        reader.names = strings_of(file_section(file, table->header.sh_link));
        reader.count = reader.entries->d_size / gelf_fsize(file->elf, ELF_T_SYM, 1, EV_CURRENT);
    }
    return reader;
}

bool symbols_next(struct symbol_reader *reader, struct symbol *symbol)
{
    GElf_Sym stored;
    Elf32_Word large_index = 0;
    if (reader->next >= reader->count)
        return false;
    if (!gelf_getsymshndx(reader->entries, reader->large_indexes, (int)reader->next++, &stored,
                          &large_index)) {
        file_fault(reader->file, "its symbols cannot be read: %s", elf_errmsg(-1));
        return false;
    }
    *symbol = make_symbol(reader->file, &stored, large_index, reader->names);
    return true;
}

symbol_vector file_symbol_table(struct elf_file *file, struct section *table)
{
    if (table && !table->symbols.items) {
        struct symbol_reader reader = symbols_open(file, table);
        table->symbols.items = NEW_ARRAY(struct symbol, reader.count);
        while (symbols_next(&reader, &table->symbols.items[table->symbols.count]))
            table->symbols.count++;
    }
    return table ? table->symbols : (symbol_vector){0};
}

symbol_vector file_symbols(struct elf_file *file)
{
    return file_symbol_table(file, file->symbol_table);
}

static bool read_entry(Elf_Data *data, int index, bool has_addend, GElf_Rela *entry)
{
    GElf_Rel plain;
    if (has_addend)
        return gelf_getrela(data, index, entry);
    if (!gelf_getrel(data, index, &plain))
        return false;
    *entry = (GElf_Rela){plain.r_offset, plain.r_info, 0};
    return true;
}

/* A REL entry keeps its addend in the very bytes that it patches. */
static void look_at_place(struct elf_file *file, const struct section *patched,
                          struct relocation *relocation)
{
    const struct field *field = relocation->type ? relocation->type->field : NULL;
    if (!field || !patched || !file->is_object || patched->header.sh_flags & SHF_COMPRESSED)
        return;
    if (relocation->offset + field->size > patched->contents.size) {
        file_fault(file, "a relocation lies outside %s, the section that it patches",
                   patched->name);
    } else if (!relocation->has_addend && field->read) {
        relocation->addend = field->read(patched->contents.data + relocation->offset, file->order);
        relocation->has_addend = true;
    }
}

static void read_relocations(struct elf_file *file, const struct section *table,
                             relocation_vector *all)
{
    symbol_vector symbols = file_symbol_table(file, file_section(file, table->header.sh_link));
    const struct section *patched = file_section(file, table->header.sh_info);
    const struct target *target = file->target;
    bool has_addend = table->header.sh_type == SHT_RELA;
    Elf_Data *data = file_table(file, table);
    GElf_Rela entry;
    for (int i = 0; data && read_entry(data, i, has_addend, &entry); i++) {
        uint32_t number = GELF_R_TYPE(entry.r_info), symbol = GELF_R_SYM(entry.r_info);
        struct relocation relocation = {entry.r_offset, number, .addend = entry.r_addend,
                                        .has_addend = has_addend};
        if (target && number < target->relocation_count && target->relocations[number].name)
            relocation.type = &target->relocations[number];
        if (symbol && symbol < symbols.count)
            relocation.symbol = &symbols.items[symbol];
        else if (symbol)
            file_fault(file, "a relocation in %s names a symbol that does not exist", table->name);
        look_at_place(file, patched, &relocation);
        VECTOR_PUSH(all, relocation);
    }
}

relocation_vector file_relocation_table(struct elf_file *file, const struct section *table)
{
    relocation_vector all = {0};
    read_relocations(file, table, &all);
    return all;
}

/* At one place, a type that patches (and so has the higher number) goes before R_ARM_NONE. */
static int compare_places(const void *left, const void *right)
{
    const struct relocation *a = left, *b = right;
    return a->offset != b->offset   ? COMPARE(a->offset, b->offset)
           : a->number != b->number ? COMPARE(b->number, a->number)
                                    : COMPARE((uintptr_t)a->symbol, (uintptr_t)b->symbol);
}

relocation_vector file_relocations_in(struct elf_file *file, const struct section *section)
{
    if (section->relocations.count)
        return section->relocations;
    relocation_vector all = {0};
    FOR_EACH (table, section->relocation_tables)
        read_relocations(file, table, &all);
    VECTOR_SORT(&all, compare_places);
    return file_section(file, section->index)->relocations = all;
}

const char *relocation_type_text(const struct relocation *relocation)
{
    return relocation->type ? relocation->type->name : text_format("type %u", relocation->number);
}
