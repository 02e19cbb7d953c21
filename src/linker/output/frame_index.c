/* --eh-frame-hdr: a sorted index of .eh_frame, in which an unwinder finds a function by halving. */
#include "linker/model/frames.h"
#include "linker/output/parts.h"

struct row {
    uint32_t code, fde;
};

static int compare_rows(const void *left, const void *right)
{
    const struct row *a = left, *b = right;
    return a->code != b->code ? COMPARE(a->code, b->code) : COMPARE(a->fde, b->fde);
}

void write_frame_index(const struct link *link)
{
    /* The version, and how the three kinds of number that follow are stored. */
    static const uint8_t start[] = {1, 0x1b /* from here */, 0x03 /* plain */,
                                    0x3b /* from the start */};
    const struct section *index = link->frame_index;
    uint8_t *bytes = index && index->fate == FATE_LIVE ? section_finished_bytes(index) : NULL;
    if (!bytes)
        return;
    VECTOR(struct row) rows = {0};
    FOR_EACH (fde, link->frames)
        VECTOR_PUSH(&rows, (struct row){fde->code->address + fde->code_offset,
                                        fde->table->address + fde->new_offset});
    VECTOR_SORT(&rows, compare_rows);

    enum byte_order order = link->processor.order;
    memcpy(bytes, start, sizeof start);
    store32(bytes + 4, order, output_find(link, ".eh_frame")->address - (index->address + 4));
    store32(bytes + 8, order, rows.count);
    bytes += FRAME_INDEX_START;
    FOR_EACH (row, rows) {
        store32(bytes, order, row.code - index->address);
        store32(bytes + 4, order, row.fde - index->address);
        bytes += FRAME_INDEX_ROW;
    }
}
