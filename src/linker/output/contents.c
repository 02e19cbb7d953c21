/* The bytes of an output section: its inputs, patched; the script's data; and fill in the gaps. */
#include "linker/model/merged.h"
#include "linker/output/parts.h"

/* A buffer that is used again and again stays in the cache, and costs no page faults. */
enum { WINDOW_SIZE = 256 << 10 };

/* Where the bytes go: a window on the output section, which either holds all of it, or is written
 * to the stream whenever it is full. */
struct canvas {
    struct link *link;
    uint8_t *window;
    size_t capacity, used;
    uint64_t address; /* of the next byte */
    FILE *stream;
};

static void flush(struct canvas *canvas)
{
    if (canvas->stream)
        fwrite_unlocked(canvas->window, 1, canvas->used, canvas->stream);
    canvas->used = 0;
}

/* Room for the next `size` bytes, every one of which the caller must write. */
static uint8_t *advance(struct canvas *canvas, size_t size)
{
    if (size > canvas->capacity - canvas->used)
        flush(canvas);
    if (size > canvas->capacity) {
        struct link *link = canvas->link;
        link->window_size = canvas->capacity = size < WINDOW_SIZE ? WINDOW_SIZE : size + size / 2;
        link->window = canvas->window = arena_allocate(canvas->capacity);
    }
    canvas->address += size;
    canvas->used += size;
    return canvas->window + canvas->used - size;
}

/* The pattern starts afresh in each gap. */
static void fill_to(struct canvas *canvas, uint64_t address, struct bytes pattern)
{
    if (address <= canvas->address)
        return;
    size_t size = address - canvas->address;
    uint8_t *bytes = memset(advance(canvas, size), 0, size);
    for (size_t i = 0; pattern.size && i < size; i++)
        bytes[i] = pattern.data[i % pattern.size];
}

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
    uint32_t distance = code->address + code->size - origin;
    store32(entry, link->processor.order, distance & INT32_MAX);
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

static void write_data(struct canvas *canvas, const struct step *step)
{
    unsigned size = step->statement->data.size;
    uint8_t *bytes = advance(canvas, size);
    for (unsigned i = 0; i < size; i++)
        bytes[canvas->link->processor.order == ORDER_BIG ? size - 1 - i : i] = step->value >> 8 * i;
}

void output_render(struct link *link, const struct output_section *output, uint8_t *bytes,
                   FILE *stream)
{
    struct canvas canvas = {link, bytes ? bytes : link->window,
                            bytes ? output->size : link->window_size, .address = output->address,
                            .stream = stream};
    FOR_EACH_STEP (step, output->body) {
        if (step->kind == STEP_DATA)
            write_data(&canvas, step);
        FOR_EACH (section, step->inputs) {
            if (!section->size)
                continue;
            fill_to(&canvas, section->address, step->fill);
            write_input(link, section, advance(&canvas, section->size));
        }
        fill_to(&canvas, step->dot_after, step->fill);
    }
    flush(&canvas);
}
