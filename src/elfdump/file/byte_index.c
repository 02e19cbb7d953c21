#include "elfdump/file/byte_index.h"

/* The bytes of the sections are numbered through, one section after the other. */
struct stretch {
    uint32_t first; /* the number of its first byte */
    const struct section *section;
};

struct byte_index {
    VECTOR(struct stretch) stretches;
    struct candidates *chains; /* by hash */
    uint32_t chain_count;
    uint32_t *earlier; /* for each place, the next on its chain */
};

/* The product mixes all four bytes into its high bits, which are then scaled to the table. */
static struct candidates *chain_of(const struct byte_index *index, const uint8_t *bytes)
{
    uint32_t hash = load32(bytes, ORDER_LITTLE) * 0x9e3779b1U;
    return &index->chains[(uint64_t)hash * index->chain_count >> 32];
}

static struct byte_index *make_index(const struct elf_file *program)
{
    struct byte_index *index = NEW(struct byte_index);
    /* Only in a damaged file do the sections hold more than the file does. */
    uint32_t total = 0,
             most = program->contents.size < UINT32_MAX ? program->contents.size : UINT32_MAX;
    FOR_EACH (section, program->sections) {
        if (section_takes_memory(section) && section->contents.size <= most - total) {
            VECTOR_PUSH(&index->stretches, (struct stretch){total, section});
            total += section->contents.size;
        }
    }
    index->chain_count = total / 4 + 1;
    index->chains = NEW_ARRAY(struct candidates, index->chain_count);
    index->earlier = NEW_ARRAY(uint32_t, total);
    FOR_EACH (stretch, index->stretches) {
        struct bytes contents = stretch.section->contents;
        for (size_t at = 0; at + INDEXED_BYTES <= contents.size; at++) {
            struct candidates *chain = chain_of(index, contents.data + at);
            index->earlier[stretch.first + at] = chain->next;
            *chain = (struct candidates){chain->count + 1, stretch.first + at};
        }
    }
    return index;
}

struct candidates candidates_for(struct elf_file *program, const uint8_t *bytes)
{
    if (!program->byte_index)
        program->byte_index = make_index(program);
    return *chain_of(program->byte_index, bytes);
}

const struct section *candidates_next(const struct elf_file *program, struct candidates *candidates,
                                      uint64_t *address)
{
    if (!candidates->count)
        return NULL;
    const struct byte_index *index = program->byte_index;
    uint32_t place = candidates->next;
    *candidates = (struct candidates){candidates->count - 1, index->earlier[place]};
    struct stretch stretch =
        index->stretches.items[LOWER_BOUND(index->stretches, item, item.first <= place) - 1];
    *address = stretch.section->header.sh_addr + (place - stretch.first);
    return stretch.section;
}
