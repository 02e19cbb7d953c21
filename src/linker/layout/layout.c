/* From filled output sections to final addresses.
 *
 * Two things depend on addresses and change them in turn: the unwind table, which must follow the
 * order of the code, and veneers, which are needed only where a branch turns out too short.
 */
#include "linker/layout/layout.h"

#include "linker/layout/parts.h"

/* A thread's block is .tdata and then .tbss, and must be aligned for both. */
static struct output_section *align_thread_block(const struct link *link)
{
    struct output_section *first = NULL;
    FOR_EACH_CREATED (output, link) {
        if (!output_has(output, TRAIT_THREAD_LOCAL) && first)
            break;
        if (!output_has(output, TRAIT_THREAD_LOCAL))
            continue;
        if (!first)
            first = output;
        if (output->alignment > first->alignment)
            first->alignment = output->alignment;
    }
    return first;
}

/* Code that uses TLS descriptors counts from this symbol. objdump labels addresses by it. */
static void name_thread_block(struct link *link, struct output_section *block)
{
    struct symbol *symbol = symbol_intern(link, "_TLS_MODULE_BASE_");
    if (link->options.relocatable || link->processor.target != &arm_target ||
        symbol_is_defined(symbol))
        return;
    symbol_take_over(symbol)->output = block;
    symbol->type = STT_TLS;
    symbol->is_hidden = true;
}

static void find_entry(struct link *link)
{
    const char *name = link->options.entry;
    const struct symbol *symbol = symbol_find(link, name ? name : "start");
    if (symbol && symbol_is_in_program(symbol)) {
        link->entry_symbol = symbol;
        link->entry = symbol_address(symbol) | symbol->is_thumb | link->options.entry_is_thumb;
        return;
    }
    char *end = NULL;
    if (name)
        link->entry = strtoull(name, &end, 0);
    if ((end && !*end) || link->options.relocatable)
        return;
    const struct output_section *text = output_find(link, ".text");
    link->entry = text && text->exists ? text->address : 0;
    if (symbol && symbol_is_defined(symbol)) /* in a section that was discarded */
        link->entry = symbol->value | symbol->is_thumb;
    if (name)
        link_fail(link, (struct failure){FAILURE_NO_ENTRY, .symbol = symbol,
                                         .span = link->entry_span, .is_tolerated = true});
}

/* SIZEOF_HEADERS counts the segments, which depend on the addresses in turn. It may only grow. */
static bool headers_grow(struct link *link)
{
    build_segments(link);
    uint32_t size = sizeof(Elf32_Ehdr) + link->segments.count * sizeof(Elf32_Phdr);
    if (size <= link->headers_size)
        return false;
    link->headers_size = size;
    return link->loads_headers;
}

static bool settle_everything(struct link *link)
{
    if (!addresses_settle(link))
        return false;
    edit_frames(link);
    edit_unwind_tables(link);
    order_descriptions(link);
    if (link->options.relocatable)
        return addresses_settle(link);
    do {
        if (!addresses_settle(link))
            return false;
    } while (add_veneers(link) || add_detours(link) || headers_grow(link));
    return true;
}

void lay_out(struct link *link)
{
    struct output_section *thread_block = align_thread_block(link);
    link->headers_size = sizeof(Elf32_Ehdr);
    struct output_section *text = output_find(link, ".text");
    if (text && !link->options.relocatable)
        text->traits = link->options.paging == UNPAGED_WRITABLE_TEXT
                           ? text->traits & ~TRAIT_READ_ONLY
                           : text->traits | TRAIT_READ_ONLY;
    if (link->options.non_contiguous_regions)
        spill_inputs(link);
    addresses_try(link);
    choose_outputs(link);
    if (!settle_everything(link))
        return;
    addresses_finish(link);
    sum_up_attributes(link);
    if (thread_block) {
        name_thread_block(link, thread_block);
        link->tls_block = thread_block->address;
        link->thread_pointer = link->tls_block - align_up(link->processor.target->thread_block_size,
                                                          thread_block->alignment);
    }
    list_script_symbols(link);
    find_entry(link);
    verify_layout(link);
    link->stage = STAGE_LAID_OUT; /* even if an ASSERT failed: the reports must show why */
}
