#include "object/elf_object.h"

#include <gelf.h>
#include <zlib.h>

enum { HOST_ORDER = BYTE_ORDER == BIG_ENDIAN ? ORDER_BIG : ORDER_LITTLE };
enum { DEFLATE_BEST_RATIO = 1032 };

bool elf_recognise(struct bytes contents)
{
    return contents.size >= SELFMAG && memcmp(contents.data, ELFMAG, SELFMAG) == 0;
}

static bool lies_inside(const struct elf_object *object, uint64_t offset, uint64_t size)
{
    return offset + size <= object->contents.size;
}

/* The bytes themselves if they are in the host's order, else a copy that libelf has turned. */
static const void *in_host_order(const struct elf_object *object, uint32_t offset, size_t size,
                                 Elf_Type type)
{
    const uint8_t *stored = object->contents.data + offset;
    if ((int)object->order == HOST_ORDER)
        return stored;
    Elf_Data data = {arena_copy(stored, size), type, EV_CURRENT, size};
    elf32_xlatetom(&data, &data, object->order == ORDER_BIG ? ELFDATA2MSB : ELFDATA2LSB);
    return data.d_buf;
}

const char *elf_object_read_header(struct elf_object *object, struct bytes contents)
{
    /* Given the whole file, libelf would set up 200 bytes for each of its sections. */
    Elf64_Ehdr start;
    if (contents.size < sizeof start)
        return "file truncated: it ends inside the ELF header";
    memcpy(&start, contents.data, sizeof start);
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory((char *)&start, sizeof start);
    GElf_Ehdr header;
    bool is_valid = gelf_getehdr(elf, &header) != NULL;
    elf_end(elf);
    if (!is_valid)
        return "its ELF header is damaged";
    *object = (struct elf_object){.contents = contents,
                                  .order = header.e_ident[EI_DATA] == ELFDATA2MSB ? ORDER_BIG
                                                                                  : ORDER_LITTLE,
                                  .is_64_bit = header.e_ident[EI_CLASS] == ELFCLASS64,
                                  .type = header.e_type,
                                  .machine = header.e_machine,
                                  .flags = header.e_flags};
    return NULL;
}

static bool is_string_table(const struct elf_object *object, uint32_t index)
{
    if (index >= object->section_count)
        return false;
    const elf_section *table = &object->sections[index];
    return table->sh_type == SHT_STRTAB && table->sh_size &&
           lies_inside(object, table->sh_offset, table->sh_size) &&
           object->contents.data[table->sh_offset + table->sh_size - 1] == 0;
}

static const char *read_symbols(struct elf_object *object, const elf_section *table,
                                const elf_section *long_indexes)
{
    uint32_t count = table->sh_size / sizeof(elf_symbol);
    if (!count || table->sh_size % sizeof(elf_symbol) || table->sh_info > count)
        return "its symbol table has a wrong size";
    if (!is_string_table(object, table->sh_link))
        return "its table of symbol names is damaged";
    const elf_section *names = &object->sections[table->sh_link];
    object->symbols = in_host_order(object, table->sh_offset, table->sh_size, ELF_T_SYM);
    object->symbol_count = count;
    object->first_global = table->sh_info ? table->sh_info : 1;
    object->symbol_names = (const char *)object->contents.data + names->sh_offset;
    object->symbol_names_size = names->sh_size;
    if (long_indexes && long_indexes->sh_size / sizeof(elf_word) >= count)
        object->long_section_indexes =
            in_host_order(object, long_indexes->sh_offset, count * sizeof(elf_word), ELF_T_WORD);

    for (uint32_t i = 0; i < count; i++) {
        const elf_symbol *symbol = &object->symbols[i];
        if (symbol->st_name >= names->sh_size)
            return "a symbol's name lies outside the table of names";
        if ((symbol->st_shndx == SHN_XINDEX && !object->long_section_indexes) ||
            elf_object_section_of(object, i) >= object->section_count)
            return "a symbol belongs to a section that does not exist";
    }
    return NULL;
}

static const char *check_section(const struct elf_object *object, const elf_section *section,
                                 uint32_t names_size)
{
    uint32_t type = section->sh_type;
    if (section->sh_name >= names_size)
        return "a section's name lies outside the table of names";
    if (type != SHT_NOBITS && type != SHT_NULL &&
        !lies_inside(object, section->sh_offset, section->sh_size))
        return "file truncated: a section reaches past its end";
    if (section->sh_addralign & (section->sh_addralign - 1))
        return "a section's alignment is not a power of two";
    if (section->sh_link >= object->section_count)
        return "a section refers to a section that does not exist";
    if (type == SHT_REL || type == SHT_RELA) {
        if (section->sh_size % (type == SHT_REL ? sizeof(Elf32_Rel) : sizeof(Elf32_Rela)))
            return "a table of relocations has a wrong size";
        if (section->sh_info >= object->section_count)
            return "a table of relocations is for a section that does not exist";
    }
    if (type == SHT_GROUP && (!section->sh_size || section->sh_size % sizeof(elf_word)))
        return "a section group has a wrong size";
    return NULL;
}

static const char *check_group(const struct elf_object *object, const elf_section *group)
{
    const uint8_t *words = object->contents.data + group->sh_offset;
    for (uint32_t at = sizeof(elf_word); at < group->sh_size; at += sizeof(elf_word)) {
        if (load32(words + at, object->order) >= object->section_count)
            return "a section group holds a section that does not exist";
    }
    return group->sh_info < object->symbol_count ? NULL : "a section group has no name";
}

/* A file with 65,280 sections or more keeps its large numbers in section 0. */
static const char *read_section_table(struct elf_object *object, uint32_t *names_index)
{
    Elf32_Ehdr header;
    memcpy(&header, in_host_order(object, 0, sizeof header, ELF_T_EHDR), sizeof header);
    if (!header.e_shoff || header.e_shentsize != sizeof(elf_section))
        return "it has no table of sections";
    const char *truncated = "file truncated: its table of sections reaches past its end";
    if (!lies_inside(object, header.e_shoff, sizeof(elf_section)))
        return truncated;
    const elf_section *first =
        in_host_order(object, header.e_shoff, sizeof(elf_section), ELF_T_SHDR);
    object->section_count = header.e_shnum ? header.e_shnum : first->sh_size;
    *names_index = header.e_shstrndx == SHN_XINDEX ? first->sh_link : header.e_shstrndx;
    size_t size = object->section_count * sizeof(elf_section);
    if (!lies_inside(object, header.e_shoff, size))
        return truncated;
    object->sections = in_host_order(object, header.e_shoff, size, ELF_T_SHDR);
    return is_string_table(object, *names_index) ? NULL : "its table of section names is damaged";
}

const char *elf_object_read_tables(struct elf_object *object)
{
    uint32_t names_index;
    const char *fault = read_section_table(object, &names_index);
    if (fault)
        return fault;
    const elf_section *names = &object->sections[names_index];
    object->section_names = (const char *)object->contents.data + names->sh_offset;

    const elf_section *symbols = NULL, *long_indexes = NULL;
    uint32_t after_last_group = 0;
    for (uint32_t i = 0; i < object->section_count && !fault; i++) {
        const elf_section *section = &object->sections[i];
        fault = check_section(object, section, names->sh_size);
        if (section->sh_type == SHT_SYMTAB)
            symbols = section;
        else if (section->sh_type == SHT_SYMTAB_SHNDX)
            long_indexes = section;
        else if (section->sh_type == SHT_GROUP)
            after_last_group = i + 1;
    }

    static const elf_symbol null_symbol;
    object->symbols = &null_symbol;
    object->symbol_count = object->first_global = 1;
    object->symbol_names = "";
    if (!fault && symbols)
        fault = read_symbols(object, symbols, long_indexes);
    for (uint32_t i = 0; i < after_last_group && !fault; i++) {
        if (object->sections[i].sh_type == SHT_GROUP)
            fault = check_group(object, &object->sections[i]);
    }
    return fault;
}

const void *elf_object_table(const struct elf_object *object, const elf_section *section)
{
    /* Each of the three is nothing but 32-bit words. */
    return in_host_order(object, section->sh_offset, section->sh_size, ELF_T_WORD);
}

/* The standard form starts with an Elf32_Chdr. The older one, in a section named .zdebug_*, starts
 * with "ZLIB" and a big-endian 64-bit size. Both headers have 12 bytes. */
const char *elf_object_expand(const struct elf_object *object, const elf_section *section,
                              struct bytes *expanded, uint32_t *alignment)
{
    const char *damaged = "its compressed bytes are damaged";
    if (section->sh_type == SHT_NOBITS || section->sh_size < sizeof(Elf32_Chdr))
        return damaged;
    const uint8_t *stored = object->contents.data + section->sh_offset;
    uLongf size = load32(stored + 8, ORDER_BIG);
    if (section->sh_flags & SHF_COMPRESSED) {
        if (load32(stored + offsetof(Elf32_Chdr, ch_type), object->order) != ELFCOMPRESS_ZLIB)
            return "it is compressed, but not with zlib, which alone is supported (-gz=zlib)";
        size = load32(stored + offsetof(Elf32_Chdr, ch_size), object->order);
        *alignment = load32(stored + offsetof(Elf32_Chdr, ch_addralign), object->order);
    }
    if (size / DEFLATE_BEST_RATIO > section->sh_size || *alignment & (*alignment - 1))
        return damaged;
    uint8_t *data = arena_allocate(size);
    *expanded = (struct bytes){data, size};
    int status =
        uncompress(data, &size, stored + sizeof(Elf32_Chdr), section->sh_size - sizeof(Elf32_Chdr));
    return status == Z_OK && size == expanded->size ? NULL : damaged;
}
