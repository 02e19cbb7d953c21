/* Where each section lies in the file, and the program headers that say so.
 *
 * Within a segment the file is a picture of memory: sections lie as far apart as their load
 * addresses. A segment starts at the same place in a page of the file as in a page of memory, so
 * that a loader could map it. Everything that is not loaded follows, packed.
 */
#include "linker/output/parts.h"

static Elf32_Shdr *header_of(struct elf_file *file, const struct output_section *output)
{
    return &file->parts.items[output->index].header;
}

static uint32_t headers_end(const struct link *link)
{
    return sizeof(Elf32_Ehdr) + link->segments.count * sizeof(Elf32_Phdr);
}

static uint64_t segment_alignment(const struct link *link, const struct segment *segment)
{
    uint64_t alignment =
        segment->type == PT_LOAD && link->options.paging == PAGED ? link_page_size(link) : 1;
    FOR_EACH (output, segment->sections) {
        if (output->alignment > alignment &&
            (segment->type != PT_LOAD || link->options.paging != PAGED))
            alignment = output->alignment;
    }
    return alignment < link_page_size(link) ? alignment : link_page_size(link);
}

/* Returns the new end of the file. */
static uint64_t place_load_segment(struct link *link, struct elf_file *file,
                                   const struct segment *segment, uint64_t end)
{
    const struct output_section *first = segment->sections.items[0];
    uint64_t start = end + (first->address - end) % segment_alignment(link, segment);
    FOR_EACH (output, segment->sections) {
        Elf32_Shdr *header = header_of(file, output);
        uint64_t offset = start + (output->load_address - first->load_address);
        if (header->sh_offset) /* PHDRS has put it into two segments */
            continue;
        header->sh_offset =
            header->sh_type == SHT_NOBITS || offset < end ? (end > start ? end : start) : offset;
        if (header->sh_type == SHT_NOBITS)
            continue;
        if (output->size && (offset < end || output->address - first->address != offset - start))
            report(&link->diagnostics, offset < end ? SEVERITY_ERROR : SEVERITY_WARNING,
                   output_span(output),
                   "section %s cannot share segment `%s' with %s: they do not lie as far "
                   "apart in flash as in memory",
                   output->name, segment->description ? segment->description->name : "LOAD",
                   first->name);
        end = (offset > end ? offset : end) + output->size;
    }
    return end;
}

static void include_headers(struct link *link, const struct segment *segment, Elf32_Phdr *header)
{
    uint32_t start = segment->has_file_header ? 0 : sizeof(Elf32_Ehdr),
             below = header->p_offset - start;
    if (header->p_vaddr < below) {
        report_error(&link->diagnostics, "not enough room for program headers below section %s",
                     segment->sections.items[0]->name);
        return;
    }
    *header = (Elf32_Phdr){header->p_type,           start,
                           header->p_vaddr - below,  header->p_paddr - below,
                           header->p_filesz + below, header->p_memsz + below,
                           header->p_flags,          header->p_align};
}

static Elf32_Phdr describe(struct link *link, struct elf_file *file, const struct segment *segment)
{
    Elf32_Phdr header = {segment->type, .p_flags = segment->flags,
                         .p_align = segment_alignment(link, segment)};
    if (segment->type == PT_GNU_STACK)
        header.p_memsz = link->options.stack_size;
    FOR_EACH (output, segment->sections) {
        const Elf32_Shdr *section = header_of(file, output);
        if (output_index == 0) {
            header.p_offset = section->sh_offset;
            header.p_vaddr = output->address;
            header.p_paddr = output->load_address;
        }
        if (section->sh_type != SHT_NOBITS)
            header.p_filesz = section->sh_offset + output->size - header.p_offset;
        bool is_thread_zeros = section->sh_type == SHT_NOBITS && section->sh_flags & SHF_TLS;
        uint64_t end = output->load_address + output->size;
        if (section->sh_flags & SHF_ALLOC && (!is_thread_zeros || segment->type == PT_TLS) &&
            end > (uint64_t)header.p_paddr + header.p_memsz)
            header.p_memsz = end - header.p_paddr;
    }
    if (segment->sections.count && (segment->has_file_header || segment->has_program_headers))
        include_headers(link, segment, &header);
    if (segment->has_load_address)
        header.p_paddr = segment->load_address;
    return header;
}

/* PT_PHDR points at the program headers within the segment that loads them. */
static void describe_own_table(const struct link *link, Elf32_Phdr *headers, Elf32_Phdr *table)
{
    uint32_t start = sizeof(Elf32_Ehdr), size = headers_end(link) - start;
    *table =
        (Elf32_Phdr){PT_PHDR, start, 0, 0, size, size, table->p_flags ? table->p_flags : PF_R, 4};
    FOR_EACH (segment, link->segments) {
        const Elf32_Phdr *header = &headers[segment_index];
        if (segment.type == PT_LOAD && segment.has_program_headers) {
            table->p_vaddr = header->p_vaddr + start - header->p_offset;
            table->p_paddr = header->p_paddr + start - header->p_offset;
        }
    }
}

Elf32_Phdr *elf_file_lay_out(struct link *link, struct elf_file *file, uint64_t *end)
{
    uint32_t count = file->has_segments ? link->segments.count : 0;
    const struct segment *segments = link->segments.items;
    *end = count ? headers_end(link) : sizeof(Elf32_Ehdr);
    for (uint32_t i = 0; i < count; i++) {
        if (segments[i].type == PT_LOAD && segments[i].sections.count)
            *end = place_load_segment(link, file, &segments[i], *end);
    }
    for (uint32_t i = 1; i < file->parts.count; i++) {
        enum { MOST_PADDING = 16 }; /* nothing maps these, so more would only waste room */
        Elf32_Shdr *header = &file->parts.items[i].header;
        if (header->sh_offset)
            continue;
        *end = align_up(*end,
                        header->sh_addralign < MOST_PADDING ? header->sh_addralign : MOST_PADDING);
        header->sh_offset = *end;
        *end += header->sh_type == SHT_NOBITS ? 0 : header->sh_size;
    }

    Elf32_Phdr *headers = NEW_ARRAY(Elf32_Phdr, count);
    for (uint32_t i = 0; i < count; i++)
        headers[i] = describe(link, file, &segments[i]);
    for (uint32_t i = 0; i < count; i++) {
        if (segments[i].type == PT_PHDR)
            describe_own_table(link, headers, &headers[i]);
    }
    return headers;
}
