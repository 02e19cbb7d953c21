/* Large debug sections go into the file without ever being whole in memory.
 *
 * They are ten times the size of the program, and nothing reads them again. Passing them through
 * small buffers, which stay in the cache, is far quicker than finding fresh memory for them all.
 */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "linker/output/parts.h"
#include "support/parallel.h"

enum { WINDOW_SIZE = 128 << 10 };

/* A stretch of the file that is yet to be written. Each thread has one for each section. */
struct window {
    uint8_t *bytes;
    size_t capacity, used;
    uint64_t offset;
};

struct stream {
    int descriptor;
    struct window *windows[MOST_THREADS]; /* by the output section's index */
    _Atomic int error;
};

static bool is_worth_streaming(const struct output_section *output)
{
    if (output_has(output, TRAIT_ALLOCATED) || !output_has(output, TRAIT_CONTENTS) ||
        output->size < 2 * (uint64_t)WINDOW_SIZE)
        return false;
    FOR_EACH_STEP (step, output->body) {
        if (step->kind == STEP_DATA || step->fill.size)
            return false;
    }
    return true;
}

void choose_streamed_sections(struct link *link)
{
    FOR_EACH (output, link->outputs)
        output->is_streamed = is_worth_streaming(output) && !link->options.compress_debug &&
                              !output_is_written_in_place(link->options.output);
}

static void flush(struct stream *stream, struct window *window)
{
    for (size_t done = 0; done < window->used && !stream->error;) {
        ssize_t count = pwrite(stream->descriptor, window->bytes + done, window->used - done,
                               (off_t)(window->offset + done));
        if (count < 0)
            stream->error = errno;
        done += count;
    }
    window->used = 0;
}

/* A gap that alignment leaves is never written, and so reads as zeros. */
uint8_t *stream_room(struct stream *stream, unsigned thread, const struct section *section)
{
    const struct output_section *output = section->output;
    struct window *window = &stream->windows[thread][output->index];
    uint64_t offset = output->file_offset + (section->address - output->address);
    if (offset != window->offset + window->used ||
        section->size > window->capacity - window->used) {
        flush(stream, window);
        window->offset = offset;
    }
    if (section->size > window->capacity) {
        size_t usual = output->size / 16 < WINDOW_SIZE ? output->size / 16 : WINDOW_SIZE;
        window->capacity = section->size < usual ? usual : (size_t)section->size * 3 / 2;
        window->bytes = arena_allocate(window->capacity);
    }
    window->used += section->size;
    return window->bytes + window->used - section->size;
}

void stream_sections(struct link *link, int descriptor)
{
    struct stream stream = {descriptor};
    uint32_t count = VECTOR_LAST(link->outputs)->index + 1;
    for (unsigned thread = 0; thread < MOST_THREADS; thread++)
        stream.windows[thread] = NEW_ARRAY(struct window, count);
    /* Only a hint: a file system fills room that it has set aside more quickly. */
    FOR_EACH (output, link->outputs) {
        if (output->is_streamed)
            fallocate(descriptor, 0, output->file_offset, (off_t)output->size);
    }
    render_inputs(link, &stream);
    for (unsigned thread = 0; thread < MOST_THREADS; thread++) {
        for (uint32_t i = 0; i < count; i++)
            flush(&stream, &stream.windows[thread][i]);
    }
    if (stream.error)
        report_error(&link->diagnostics, "cannot write %s: %s", link->options.output,
                     strerror(stream.error));
}
