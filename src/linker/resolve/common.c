/* Room for COMMON symbols.
 *
 * Under -fcommon, `int count;` is only a request for room, and any number of files may make it.
 * Once all files are in, each such name gets one place, in a section called COMMON that the linker
 * adds to the file with the largest request. Scripts put those into .bss with *(COMMON).
 */
#include "linker/resolve/resolver.h"

enum { LARGEST_SORTED_ALIGNMENT = 16 };

struct request {
    struct symbol *symbol;
    int rank;
    uint32_t position;
};

static int compare_requests(const void *left, const void *right)
{
    const struct request *a = left, *b = right;
    return a->rank != b->rank ? COMPARE(a->rank, b->rank) : COMPARE(a->position, b->position);
}

/* --sort-common tells apart the alignments 1, 2, 4, 8 and 16 or more. */
static int rank_of(const struct link *link, uint32_t alignment)
{
    int rank = alignment < LARGEST_SORTED_ALIGNMENT ? (int)alignment : LARGEST_SORTED_ALIGNMENT;
    if (link->options.sort_common == COMMON_IN_ORDER)
        return 0;
    return link->options.sort_common == COMMON_ASCENDING ? rank : -rank;
}

static void add_section(struct link *link, struct input_file *file)
{
    file->common = link_add_section(link, file, "COMMON", SHT_NOBITS, SHF_ALLOC | SHF_WRITE, 1);
    file->common->is_common = true;
}

static void allocate(struct link *link, struct input_file *file, struct symbol *symbol)
{
    struct section *section = file->common;
    uint64_t alignment = 1;
    while (alignment < symbol->value)
        alignment *= 2;
    uint64_t start = align_up(section->size, alignment);
    if (start + symbol->size > UINT32_MAX || alignment > UINT32_MAX) {
        report_error(&link->diagnostics, "%s: COMMON symbol `%s' does not fit in 4 GiB", file->name,
                     symbol->name);
        return;
    }
    symbol->section = section;
    symbol->value = start;
    symbol->type = STT_OBJECT;
    section->size = section->original_size = start + symbol->size;
    if (alignment > section->alignment)
        section->alignment = alignment;
}

void commons_allocate(struct link *link)
{
    if (link->options.relocatable && !link->options.force_common_allocation)
        return;
    FOR_EACH (file, link->files) {
        VECTOR(struct request) requests = {0};
        for (uint32_t i = file->elf.first_global; i < file->elf.symbol_count; i++) {
            if (file->elf.symbols[i].st_shndx != SHN_COMMON)
                continue;
            struct symbol *symbol = file->globals[i - file->elf.first_global];
            /* If the request is only beaten by a later file or the script, the section stays,
             * empty. */
            const struct input_file *winner =
                (symbol->scripted ? symbol->scripted->overridden : symbol)->file;
            if (!file->common && winner && winner->id >= file->id)
                add_section(link, file);
            if (symbol->state == SYMBOL_COMMON && symbol->file == file)
                VECTOR_PUSH(&requests, (struct request){symbol, rank_of(link, symbol->value), i});
        }
        VECTOR_SORT(&requests, compare_requests);
        FOR_EACH (request, requests)
            allocate(link, file, request.symbol);
    }
}
