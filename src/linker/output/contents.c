/* The bytes of the output sections: their inputs, patched; the script's data; fill in the gaps.
 *
 * The work goes file by file and not section by section, so that each file's symbols are fetched
 * into the cache once and not once for each of its sections. That halves the time of a large link.
 */
#include <errno.h>
#include <unistd.h>

#include "linker/model/relocation.h"
#include "linker/output/parts.h"

enum { WINDOW_SIZE = 128 << 10 };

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

static void write_input(struct link *link, const struct section *section, uint8_t *bytes)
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
        section_adjust_addends(link, section, bytes);
    else
        section_relocate(link, section, bytes);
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

/* Debug information is ten times the program, and nothing reads it again. Passing it through a
 * small buffer, which stays in the cache, is far quicker than finding fresh memory for it all. */
static bool is_worth_streaming(const struct output_section *output)
{
    if (output_has(output, TRAIT_ALLOCATED) || output->size < 2 * (uint64_t)WINDOW_SIZE)
        return false;
    FOR_EACH_STEP (step, output->body) {
        if (step->kind == STEP_DATA || step->fill.size)
            return false;
    }
    return true;
}

void render_sections(struct link *link)
{
    bool can_stream =
        !link->options.compress_debug && !output_is_written_in_place(link->options.output);
    FOR_EACH (output, link->outputs) {
        output->is_streamed =
            can_stream && output_has(output, TRAIT_CONTENTS) && is_worth_streaming(output);
        if (output->is_streamed || !output_has(output, TRAIT_CONTENTS))
            continue;
        output->contents = arena_allocate(output->size);
        FOR_EACH_STEP (step, output->body)
            write_step(link, step);
    }
    FOR_EACH (file, link->files) {
        file_prefetch(link, file_index);
        FOR_EACH (section, file->sections) {
            if (section->size && section->output && section->output->contents)
                write_input(link, section, section_finished_bytes(section));
        }
    }
}

/* A stretch of the file that is yet to be written. Each streamed section has one. */
struct window {
    uint8_t *bytes;
    size_t capacity, used;
    uint64_t offset;
};

static void flush(struct link *link, struct window *window, int descriptor)
{
    for (size_t done = 0; done < window->used && !link->diagnostics.error_count;) {
        ssize_t count = pwrite(descriptor, window->bytes + done, window->used - done,
                               (off_t)(window->offset + done));
        if (count < 0)
            report_error(&link->diagnostics, "cannot write %s: %s", link->options.output,
                         strerror(errno));
        done += count;
    }
    window->used = 0;
}

/* A gap that alignment leaves is never written, and so reads as zeros. */
static uint8_t *room_for(struct link *link, const struct section *section, struct window *window,
                         int descriptor)
{
    uint64_t offset = section->output->file_offset + (section->address - section->output->address);
    if (offset != window->offset + window->used ||
        section->size > window->capacity - window->used) {
        flush(link, window, descriptor);
        window->offset = offset;
    }
    if (section->size > window->capacity) {
        window->capacity =
            section->size < WINDOW_SIZE ? WINDOW_SIZE : (size_t)section->size * 3 / 2;
        window->bytes = arena_allocate(window->capacity);
    }
    window->used += section->size;
    return window->bytes + window->used - section->size;
}

void stream_sections(struct link *link, int descriptor)
{
    struct window *windows = NEW_ARRAY(struct window, VECTOR_LAST(link->outputs)->index + 1);
    FOR_EACH (file, link->files) {
        file_prefetch(link, file_index);
        file_prefetch_strings(file);
        FOR_EACH (section, file->sections) {
            if (section->size && section->output && section->output->is_streamed)
                write_input(link, section,
                            room_for(link, section, &windows[section->output->index], descriptor));
        }
    }
    FOR_EACH (output, link->outputs)
        flush(link, &windows[output->index], descriptor);
}
