/* The bytes of the output sections: their inputs, patched; the script's data; fill in the gaps.
 *
 * The work goes file by file and not section by section, so that each file's symbols are fetched
 * into the cache once and not once for each of its sections. No file's bytes depend on
 * another's, so a large link shares the files out between threads.
 */
#include "linker/model/prefetch.h"
#include "linker/model/relocation.h"
#include "linker/output/parts.h"

static void write_pooled(const struct section *section, uint8_t *bytes)
{
    memset(bytes, 0, section->size);
    FOR_EACH (pooled, section->merged->owned) {
        if (!pooled->host)
            memcpy(bytes + pooled->offset, pooled->bytes, pooled->size);
    }
}

/* The entry that layout/unwind.c asked for: "from the end of this code on, nothing can unwind". */
static void write_cannot_unwind(const struct link *link, const struct section *table,
                                uint8_t *entry)
{
    const struct section *code = section_described(table);
    /* Under -r it is the addend of a relocation against the code's output section. */
    uint32_t origin =
        link->options.relocatable ? code->output->address : table->address + table->original_size;
    store32(entry, link->processor.order, (code->address + code->size - origin) & INT32_MAX);
    store32(entry + 4, link->processor.order, 1);
}

/* The older .ctors and .dtors run backwards, so they are turned round when they join an array. */
static void reverse_old_list(const struct section *section, uint8_t *bytes)
{
    if (!text_starts_with(section->name, ".ctors") && !text_starts_with(section->name, ".dtors"))
        return;
    for (uint32_t low = 0, high = section->size; low + 8 <= high; low += 4, high -= 4) {
        uint32_t word = load32(bytes + low, ORDER_LITTLE);
        memcpy(bytes + low, bytes + high - 4, 4);
        store32(bytes + high - 4, ORDER_LITTLE, word);
    }
}

static void write_input(const struct link *link, const struct section *section, uint8_t *bytes,
                        failure_vector *failures)
{
    if (section->merged) {
        write_pooled(section, bytes);
        return;
    }
    size_t stored = section->data ? section->original_size : 0;
    if (stored)
        memcpy(bytes, section->data, stored);
    if (stored < section->size)
        memset(bytes + stored, 0, section->size - stored);
    if (section->ends_with_cantunwind)
        write_cannot_unwind(link, section, bytes + stored);
    if (link->options.relocatable)
        section_adjust_addends(link, section, bytes, failures);
    else
        section_relocate(link, section, bytes, failures);
    if (section->output->elf_type == SHT_INIT_ARRAY || section->output->elf_type == SHT_FINI_ARRAY)
        reverse_old_list(section, bytes);
}

/* The pattern starts afresh in each gap. */
static void fill_gap(const struct step *step, uint64_t start, uint64_t end)
{
    uint8_t *bytes = step->output->contents + (start - step->output->address);
    for (uint64_t i = 0; start + i < end; i++)
        bytes[i] = step->fill.data[i % step->fill.size];
}

static void write_step(const struct link *link, const struct step *step)
{
    uint64_t dot = step->dot_before;
    if (step->kind == STEP_DATA) {
        uint8_t *bytes = step->output->contents + (dot - step->output->address);
        unsigned size = step->statement->data.size;
        for (unsigned i = 0; i < size; i++)
            bytes[link->processor.order == ORDER_BIG ? size - 1 - i : i] = step->value >> 8 * i;
    } else if (step->fill.size) {
        FOR_EACH (section, step->inputs) {
            fill_gap(step, dot, section->address);
            dot = (uint64_t)section->address + section->size;
        }
        fill_gap(step, dot, step->dot_after);
    }
}

struct rendering {
    const struct link *link;
    struct stream *stream;    /* NULL for the sections that are kept in memory */
    failure_vector *failures; /* of each file, so that their order is that of the files */
};

static void render_file(void *context, uint32_t index, unsigned thread)
{
    const struct rendering *rendering = context;
    const struct link *link = rendering->link;
    struct stream *stream = rendering->stream;
    file_prefetch(link, index);
    if (stream)
        file_prefetch_strings(link->files.items[index]);
    FOR_EACH (section, link->files.items[index]->sections) {
        const struct output_section *output = section->output;
        if (!section->size || !output || (stream ? !output->is_streamed : !output->contents))
            continue;
        uint8_t *bytes =
            stream ? stream_room(stream, thread, section) : section_finished_bytes(section);
        write_input(link, section, bytes, &rendering->failures[index]);
    }
}

void render_inputs(struct link *link, struct stream *stream)
{
    struct rendering rendering = {link, stream, NEW_ARRAY(failure_vector, link->files.count)};
    link_for_each_file(link, render_file, &rendering);
    for (uint32_t i = 0; i < link->files.count; i++) {
        FOR_EACH (failure, rendering.failures[i])
            (link->options.relocatable ? report_unmoved : link_fail)(link, failure);
    }
}

void render_sections(struct link *link)
{
    choose_streamed_sections(link);
    FOR_EACH (output, link->outputs) {
        if (output->is_streamed || !output_has(output, TRAIT_CONTENTS))
            continue;
        output->contents = arena_allocate(output->size);
        FOR_EACH_STEP (step, output->body)
            write_step(link, step);
    }
    render_inputs(link, NULL);
}
