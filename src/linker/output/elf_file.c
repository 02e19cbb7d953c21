/* Writes an ELF file: the header, the program headers, each section, and the table of sections.
 *
 * libelf turns each table into the target's byte order.
 */
#include <libelf.h>

#include "linker/output/parts.h"

uint32_t elf_file_add(struct elf_file *file, struct elf_part part)
{
    if (!file->parts.count)
        VECTOR_PUSH(&file->parts, (struct elf_part){""});
    VECTOR_PUSH(&file->parts, part);
    return file->parts.count - 1;
}

static struct elf_part string_table(const char *name, const char *strings, size_t size)
{
    return (struct elf_part){name,
                             {.sh_type = SHT_STRTAB, .sh_size = size, .sh_addralign = 1},
                             NULL,
                             strings,
                             ELF_T_BYTE};
}

void elf_file_add_symbols(struct elf_file *file, const struct symbol_table *symbols)
{
    Elf32_Shdr header = {.sh_type = SHT_SYMTAB,
                         .sh_size = symbols->entries.count * sizeof(Elf32_Sym),
                         .sh_info = symbols->first_global,
                         .sh_addralign = 4,
                         .sh_entsize = sizeof(Elf32_Sym)};
    uint32_t index = elf_file_add(
        file, (struct elf_part){".symtab", header, NULL, symbols->entries.items, ELF_T_SYM});
    uint32_t names =
        elf_file_add(file, string_table(".strtab", symbols->names, symbols->names_size));
    file->parts.items[index].header.sh_link = names;
    for (uint32_t i = 0; i < index; i++) {
        Elf32_Shdr *user = &file->parts.items[i].header;
        if (file->parts.items[i].table &&
            (user->sh_type == SHT_REL || user->sh_type == SHT_RELA || user->sh_type == SHT_GROUP))
            user->sh_link = index;
    }
}

static void add_section_names(struct elf_file *file)
{
    uint32_t index = elf_file_add(file, string_table(".shstrtab", NULL, 0));
    size_t size = 0;
    FOR_EACH (part, file->parts)
        size += strlen(part.name) + 1;
    char *names = arena_allocate(size), *end = names;
    for (uint32_t i = 0; i < file->parts.count; i++) {
        file->parts.items[i].header.sh_name = end - names;
        end = stpcpy(end, file->parts.items[i].name) + 1;
    }
    file->parts.items[index].table = names;
    file->parts.items[index].header.sh_size = size;
}

struct writer {
    struct link *link;
    FILE *stream;
    uint64_t position;
};

static unsigned encoding(const struct link *link)
{
    return link->processor.order == ORDER_BIG ? ELFDATA2MSB : ELFDATA2LSB;
}

static void pad_to(struct writer *writer, uint64_t offset)
{
    static const char zeros[1024];
    while (writer->position < offset) {
        size_t size =
            offset - writer->position < sizeof zeros ? offset - writer->position : sizeof zeros;
        fwrite_unlocked(zeros, 1, size, writer->stream);
        writer->position += size;
    }
}

/* The table is turned in place, since nothing reads it afterwards. */
static void write_table(struct writer *writer, const void *table, size_t size, Elf_Type type)
{
    Elf_Data data = {(void *)table, type, EV_CURRENT, size};
    if (!size)
        return;
    elf32_xlatetof(&data, &data, encoding(writer->link));
    fwrite_unlocked(table, 1, size, writer->stream);
    writer->position += size;
}

static void write_part(struct writer *writer, const struct elf_part *part)
{
    pad_to(writer, part->header.sh_offset);
    if (part->table) {
        write_table(writer, part->table, part->header.sh_size, part->table_type);
    } else if (part->output->contents) {
        write_table(writer, part->output->contents, part->header.sh_size, ELF_T_BYTE);
    } else if (part->output->is_streamed) {
        writer->position += part->header.sh_size; /* it is there already */
        fseeko(writer->stream, (off_t)writer->position, SEEK_SET);
    }
}

static int compare_offsets(const void *left, const void *right)
{
    const struct elf_part *a = *(struct elf_part *const *)left,
                          *b = *(struct elf_part *const *)right;
    return COMPARE(a->header.sh_offset, b->header.sh_offset);
}

static void write_parts(struct writer *writer, const struct elf_file *file)
{
    VECTOR(const struct elf_part *) stored = {0};
    for (uint32_t i = 1; i < file->parts.count; i++) {
        const struct elf_part *part = &file->parts.items[i];
        if (part->header.sh_type != SHT_NOBITS && part->header.sh_size)
            VECTOR_PUSH(&stored, part);
    }
    VECTOR_SORT(&stored, compare_offsets);
    FOR_EACH (part, stored)
        write_part(writer, part);
}

/* SHF_GNU_RETAIN is GNU's own, and other tools heed it only in a file that says so. */
static unsigned system_of(const struct elf_file *file)
{
    FOR_EACH (part, file->parts) {
        if (part.header.sh_flags & SHF_GNU_RETAIN)
            return ELFOSABI_GNU;
    }
    return ELFOSABI_NONE;
}

void elf_file_write(struct link *link, struct elf_file *file, FILE *stream)
{
    add_section_names(file);
    uint64_t end;
    uint32_t segment_count = file->has_segments ? link->segments.count : 0;
    Elf32_Phdr *segments = elf_file_lay_out(link, file, &end);
    if (end > INT32_MAX || file->parts.count >= SHN_LORESERVE || segment_count >= PN_XNUM)
        report_error(&link->diagnostics, "%s would be larger than 2 GiB, or have too many sections",
                     link->options.output);
    if (link->diagnostics.error_count)
        return;

    Elf32_Ehdr header = {.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS32, encoding(link),
                                     EV_CURRENT, system_of(file)},
                         .e_type = file->type,
                         .e_machine = link->processor.target->machine,
                         .e_version = EV_CURRENT,
                         .e_entry = file->entry,
                         .e_phoff = segment_count ? sizeof header : 0,
                         .e_shoff = align_up(end, 4),
                         .e_flags = link->processor.elf_flags,
                         .e_ehsize = sizeof header,
                         .e_phentsize = segment_count ? sizeof(Elf32_Phdr) : 0,
                         .e_phnum = segment_count,
                         .e_shentsize = sizeof(Elf32_Shdr),
                         .e_shnum = file->parts.count,
                         .e_shstrndx = file->parts.count - 1};
    struct writer writer = {link, stream};
    elf_version(EV_CURRENT);
    write_table(&writer, &header, sizeof header, ELF_T_EHDR);
    write_table(&writer, segments, segment_count * sizeof *segments, ELF_T_PHDR);
    write_parts(&writer, file);
    pad_to(&writer, align_up(end, 4));
    FOR_EACH (part, file->parts)
        write_table(&writer, &part.header, sizeof part.header, ELF_T_SHDR);
}
