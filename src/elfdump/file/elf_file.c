/* Opening a file: its header, and its table of sections. */
#include "elfdump/file/elf_file.h"

#include <errno.h>

#include "object/archive.h"
#include "object/source_lines.h"
#include "support/file.h"

void file_fault(struct elf_file *file, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_vformat(pattern, arguments);
    va_end(arguments);
    void **seen = name_table_place(&file->faults, text);
    if (!*seen)
        *seen = report_error(file->diagnostics, "%s: %s", file->name, text);
}

struct section *file_section(const struct elf_file *file, uint64_t index)
{
    return index && index <= file->sections.count ? file->sections.items[index - 1] : NULL;
}

struct section *file_section_of_type(const struct elf_file *file, uint32_t type)
{
    FOR_EACH (section, file->sections) {
        if (section->header.sh_type == type)
            return section;
    }
    return NULL;
}

Elf_Data *file_table(struct elf_file *file, const struct section *section)
{
    Elf_Data *data = elf_getdata(elf_getscn(file->elf, section->index), NULL);
    if (data && (data->d_buf || !data->d_size))
        return data;
    file_fault(file, "section %u (%s) cannot be read: %s", section->index, section->name,
               elf_errmsg(-1));
    return NULL;
}

/* The part of [offset, offset + size) that lies in the file. */
static struct bytes part_of(struct bytes whole, uint64_t offset, uint64_t size)
{
    if (offset >= whole.size)
        return (struct bytes){whole.data, 0};
    uint64_t rest = whole.size - offset;
    return (struct bytes){whole.data + offset, size < rest ? size : rest};
}

static void complete_section(struct elf_file *file, struct section *section,
                             const struct section *names)
{
    const GElf_Shdr *header = &section->header;
    struct bytes name =
        names ? part_of(names->contents, header->sh_name, SIZE_MAX) : (struct bytes){0};
    if (name.size && memchr(name.data, 0, name.size))
        section->name = (const char *)name.data;
    else if (names || file->header.e_shstrndx != SHN_UNDEF)
        file_fault(file, "the name of a section lies outside the table of section names");

    if (header->sh_type != SHT_NOBITS && header->sh_type != SHT_NULL &&
        section->contents.size < header->sh_size)
        file_fault(file, "section %u (%s) reaches past the end of the file", section->index,
                   section->name);
    section->load_address = header->sh_addr; /* unless a segment says otherwise */

    if (header->sh_type != SHT_REL && header->sh_type != SHT_RELA)
        return;
    struct section *patched = file_section(file, header->sh_info);
    if (patched)
        VECTOR_PUSH(&patched->relocation_tables, section);
    else if (header->sh_info)
        file_fault(file, "section %u (%s) patches a section that does not exist", section->index,
                   section->name);
}

static void read_sections(struct elf_file *file)
{
    size_t count = 0, names = 0;
    if (!file->header.e_shoff)
        return;
    elf_getshdrnum(file->elf, &count);
    elf_getshdrstrndx(file->elf, &names);
    for (uint32_t i = 1; i < count; i++) {
        struct section *section = NEW(struct section);
        *section = (struct section){i, ""};
        GElf_Shdr *header = &section->header;
        if (!gelf_getshdr(elf_getscn(file->elf, i), header))
            break;
        bool has_bytes = header->sh_type != SHT_NOBITS && header->sh_type != SHT_NULL;
        section->contents =
            part_of(file->contents, header->sh_offset, has_bytes ? header->sh_size : 0);
        VECTOR_PUSH(&file->sections, section);
    }
    if (file->sections.count + 1 != count) /* libelf takes a cut-off table for none */
        file_fault(file, "its section headers are damaged or cut off");
    FOR_EACH (section, file->sections)
        complete_section(file, section, file_section(file, names));
}

static const char *why_not_elf(struct bytes contents)
{
    if (!contents.size)
        return "the file is empty";
    if (archive_recognise(contents))
        return "it is a library, where a single object or program is wanted";
    if (contents.size < SELFMAG || memcmp(contents.data, ELFMAG, SELFMAG) != 0) {
        if (contents.size >= 4 && memcmp(contents.data, "\367ORC", 4) == 0)
            return "not an ELF file: it is in Keil's own ORC format, but the linked .axf is ELF";
        return "not an ELF file: an object, a library or a program is wanted";
    }
    return "its ELF header is damaged or cut off";
}

struct elf_file *file_open(const char *path, const char *member, struct bytes contents,
                           struct diagnostics *diagnostics)
{
    struct elf_file *file = NEW(struct elf_file);
    *file = (struct elf_file){.path = path,
                              .member = member,
                              .name = member ? text_format("%s(%s)", text_base_name(path), member)
                                             : path,
                              .contents = contents,
                              .diagnostics = diagnostics};
    elf_version(EV_CURRENT);
    file->elf = elf_memory((char *)contents.data, contents.size);
    if (elf_kind(file->elf) != ELF_K_ELF || !gelf_getehdr(file->elf, &file->header)) {
        file_fault(file, "%s", why_not_elf(contents));
        file_close(file);
        return NULL;
    }
    bool is_wide = file->header.e_ident[EI_CLASS] == ELFCLASS64;
    file->order = file->header.e_ident[EI_DATA] == ELFDATA2MSB ? ORDER_BIG : ORDER_LITTLE;
    file->address_digits = is_wide ? 16 : 8;
    file->is_object = file->header.e_type == ET_REL;
    file->target = is_wide ? NULL : target_for_machine(file->header.e_machine);
    read_sections(file);
    segments_read(file);
    file->symbol_table = file_section_of_type(file, SHT_SYMTAB);
    if (file->target && file->target->attributes_type)
        file->attributes = file_section_of_type(file, file->target->attributes_type);
    return file;
}

struct elf_file *file_open_path(const char *path, struct diagnostics *diagnostics)
{
    struct bytes contents;
    if (file_read(path, &contents))
        return file_open(path, NULL, contents, diagnostics);
    report_error(diagnostics, "cannot open %s: %s", path, strerror(errno));
    return NULL;
}

void file_close(struct elf_file *file)
{
    if (!file)
        return;
    source_lines_close(file->lines);
    elf_end(file->elf);
}

struct source_lines *file_lines(struct elf_file *file)
{
    if (!file->has_opened_lines)
        file->lines = source_lines_open(file->contents);
    file->has_opened_lines = true;
    return file->lines;
}
