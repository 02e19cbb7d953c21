/* -h, -l, -S and -g: the file's header, and its tables of contents.
 *
 * An ELF file describes its bytes twice. Sections are for the linker: many, each with a name and
 * one kind of content. Segments are for whatever loads the program: a few, with addresses only.
 */
#include "elfdump/file/describe.h"
#include "elfdump/file/symbol_map.h"
#include "elfdump/views/view.h"

static const char *in_brackets(const char *text)
{
    return text ? text_format("(%s)", text) : NULL;
}

static void show_table_place(struct page *page, const char *key, const char *label, uint64_t count,
                             uint64_t offset, unsigned entry_size)
{
    page_field(page, text_format("%s_count", key), label, NUMBER(count),
               count ? text_format("(headers of %u bytes, at offset 0x%llx)", entry_size,
                                   (unsigned long long)offset)
                     : NULL);
    page_fact(page, text_format("%s_headers_offset", key), NUMBER(offset));
    page_fact(page, text_format("%s_header_size", key), NUMBER(entry_size));
}

void view_header(const struct request *request)
{
    struct page *page = request->page;
    struct elf_file *file = request->file;
    const GElf_Ehdr *header = &file->header;
    page_heading(page, "ELF header");
    page_open(page, "header");
    page_field(page, "type", "type", WORD(describe_file_type(file)),
               in_brackets(describe_file_kind(file)));
    page_field(page, "machine", "machine", WORD(describe_machine(file)), NULL);
    page_fact(page, "machine_number", NUMBER(header->e_machine));
    page_field(page, "class", "class", WORD(file->address_digits == 8 ? "ELF32" : "ELF64"), NULL);
    page_field(page, "byte_order", "byte order",
               WORD(file->order == ORDER_BIG ? "big endian" : "little endian"), NULL);
    page_field(page, "flags", "flags", HEX(header->e_flags, 8),
               in_brackets(describe_file_flags(file)));
    page_fact(page, "flags_text", WORD(describe_file_flags(file)));
    page_field(page, "entry", "entry point", ADDRESS(file, header->e_entry),
               file->is_object ? "(none until it is linked)" : in_brackets(map_entry_text(file)));
    page_field(page, "os_abi", "OS ABI", NUMBER(header->e_ident[EI_OSABI]),
               header->e_ident[EI_OSABI] == ELFOSABI_NONE ? "(System V, or none)" : NULL);
    page_field(page, "abi_version", "ABI version", NUMBER(header->e_ident[EI_ABIVERSION]), NULL);
    page_field(page, "version", "ELF version", NUMBER(header->e_version), NULL);
    page_field(page, "header_size", "header size", NUMBER(header->e_ehsize), "bytes");
    show_table_place(page, "segment", "segments",
                     file->segments.count ? file->segments.count : header->e_phnum, header->e_phoff,
                     header->e_phentsize);
    show_table_place(page, "section", "sections",
                     file->sections.count ? file->sections.count + 1 : header->e_shnum,
                     header->e_shoff, header->e_shentsize);
    page_field(page, "names_section", "names in section", NUMBER(header->e_shstrndx), NULL);
    page_close(page);
}

void view_segments(const struct request *request)
{
    static const struct column columns[] = {{"type", "type"},         {"offset", "offset"},
                                            {"address", "runs at"},   {"load_address", "loads at"},
                                            {"file_size", "in file"}, {"memory_size", "in memory"},
                                            {"flags", "flags"},       {"alignment", "align"},
                                            {"sections", "sections"}};
    struct page *page = request->page;
    struct elf_file *file = request->file;
    if (file->segments.count)
        page_heading(page, "Segments (program headers): what is loaded, and where");
    else
        page_heading(page, "No segments%s", file->is_object ? ": the linker makes them" : "");
    page_table(page, "segments", columns);
    FOR_EACH (segment, file->segments) {
        const GElf_Phdr *header = &segment.header;
        string_vector *held = NEW(string_vector);
        FOR_EACH (section, segment.sections)
            VECTOR_PUSH(held, section->name);
        const char *flags =
            text_format("%c%c%c", header->p_flags & PF_R ? 'r' : '-',
                        header->p_flags & PF_W ? 'w' : '-', header->p_flags & PF_X ? 'x' : '-');
        page_row(page, WORD(describe_segment_type(file, header->p_type)), HEX(header->p_offset, 6),
                 ADDRESS(file, header->p_vaddr), ADDRESS(file, header->p_paddr),
                 BYTES(header->p_filesz), BYTES(header->p_memsz), WORD(flags),
                 NUMBER(header->p_align), NAMES(held));
    }
    page_end_table(page);
}

static const struct {
    uint64_t bit;
    char letter;
    const char *meaning;
} section_flags[] = {
    {SHF_WRITE, 'W', "writable"},
    {SHF_ALLOC, 'A', "takes memory (alloc)"},
    {SHF_EXECINSTR, 'X', "executable"},
    {SHF_MERGE, 'M', "may be merged"},
    {SHF_STRINGS, 'S', "strings"},
    {SHF_INFO_LINK, 'I', "info is a section"},
    {SHF_LINK_ORDER, 'L', "ordered as its link"},
    {SHF_GROUP, 'G', "in a group"},
    {SHF_TLS, 'T', "thread-local"},
    {SHF_COMPRESSED, 'C', "compressed"},
    {SHF_GNU_RETAIN, 'R', "retained"},
    {0x20000000, 'y', "execute-only on ARM"},
    {SHF_EXCLUDE, 'E', "excluded from the link"},
};

static const char *flag_letters(uint64_t flags)
{
    char *letters = arena_allocate(COUNT_OF(section_flags) + 2), *end = letters;
    for (size_t i = 0; i < COUNT_OF(section_flags); i++) {
        if (flags & section_flags[i].bit)
            *end++ = section_flags[i].letter;
        flags &= ~section_flags[i].bit;
    }
    *end = flags ? '?' : 0;
    return letters;
}

static void show_flag_key(struct page *page, uint64_t used)
{
    const char *key = NULL;
    for (size_t i = 0; i < COUNT_OF(section_flags); i++) {
        if (used & section_flags[i].bit)
            key = text_format("%s %c %s",
                              key ? text_format("%s,", key) : "Flags:", section_flags[i].letter,
                              section_flags[i].meaning);
    }
    if (key)
        page_say(page, "%s.", key);
}

static struct value unless_zero(uint64_t number)
{
    return number ? NUMBER(number) : NONE;
}

void view_sections(const struct request *request)
{
    static const struct column columns[] = {
        {"index", "#", 4},      {"name", "name", 32},   {"type", "type", 13},
        {"address", "address"}, {"offset", "offset"},   {"size", "size", 8},
        {"flags", "flags"},     {"alignment", "align"}, {"entry_size", "entry"},
        {"link", "link"},       {"info", "info"},       {"load_address", NULL}};
    struct page *page = request->page;
    struct elf_file *file = request->file;
    page_heading(page, file->sections.count ? "Sections" : "No sections");
    page_table(page, "sections", columns);
    uint64_t used_flags = 0;
    FOR_EACH (section, file->sections) {
        const GElf_Shdr *header = &section->header;
        used_flags |= header->sh_flags;
        page_row(page, NUMBER(section->index), TEXT(section->name),
                 WORD(describe_section_type(file, header->sh_type)), ADDRESS(file, header->sh_addr),
                 HEX(header->sh_offset, 6), BYTES(header->sh_size),
                 WORD(flag_letters(header->sh_flags)), NUMBER(header->sh_addralign),
                 unless_zero(header->sh_entsize), unless_zero(header->sh_link),
                 unless_zero(header->sh_info), NUMBER(section->load_address));
    }
    page_end_table(page);
    show_flag_key(page, used_flags);
}

/* A group is a word of flags and then the index of each member. */
static void show_group(struct page *page, struct elf_file *file, const struct section *group)
{
    symbol_vector symbols = file_symbol_table(file, file_section(file, group->header.sh_link));
    bool is_intact = group->header.sh_info < symbols.count && group->contents.size >= 4;
    string_vector *members = NEW(string_vector);
    for (size_t at = 4; is_intact && at + 4 <= group->contents.size; at += 4) {
        const struct section *member =
            file_section(file, load32(group->contents.data + at, file->order));
        if (member)
            VECTOR_PUSH(members, member->name);
        is_intact = member;
    }
    if (!is_intact) {
        file_fault(file, "the group in section %u is damaged", group->index);
        return;
    }
    page_row(page, NUMBER(group->index),
             FLAG(load32(group->contents.data, file->order) & GRP_COMDAT, "COMDAT"),
             SYMBOL(symbols.items[group->header.sh_info].name), NAMES(members));
}

void view_groups(const struct request *request)
{
    static const struct column columns[] = {
        {"index", "#"}, {"comdat", "kind"}, {"signature", "signature"}, {"sections", "sections"}};
    struct page *page = request->page;
    if (file_section_of_type(request->file, SHT_GROUP))
        page_heading(page, "Section groups: the linker keeps one COMDAT group of each signature");
    else
        page_heading(page, "No section groups");
    page_table(page, "groups", columns);
    FOR_EACH (section, request->file->sections) {
        if (section->header.sh_type == SHT_GROUP)
            show_group(page, request->file, section);
    }
    page_end_table(page);
}
