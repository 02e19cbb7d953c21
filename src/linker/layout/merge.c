/* Keeps one copy of each string and constant that the compiler marked as mergeable.
 *
 * Equal ones are kept once, where they first stood. A string that is the tail of another, as "red"
 * is of "shared", takes no room at all. Every section keeps its place in the output, and holds just
 * what it was first to have.
 */
#include "linker/layout/layout.h"
#include "linker/layout/parts.h"
#include "linker/model/merged.h"
#include "linker/model/prefetch.h"
#include "support/parallel.h"

/* Sections share a pool if all of this is the same. */
struct pool_key {
    const struct output_section *output;
    uint32_t entry_size, alignment;
    uint64_t holds_strings;
};

struct pool {
    struct pool_key key;
    struct name_table by_contents;
    section_vector sections;
    struct pooled *newest;
    bool has_ragged_section; /* one whose size is no multiple of the alignment */
};

typedef VECTOR(struct piece) piece_vector;

static bool is_mergeable(const struct section *section)
{
    /* The linker rewrites the processor's tables, and .eh_frame, in ways of their own. */
    if (section->type >= SHT_LOPROC || section->has_frames)
        return false;
    if (!(section->flags & SHF_MERGE) || section->fate != FATE_LIVE || !section->data ||
        !section->size || section->relocation_count)
        return false;
    uint32_t unit = section->entry_size;
    if (!unit || section->size % unit)
        return false;
    if (unit < section->alignment)
        return section->flags & SHF_STRINGS && !(unit & (unit - 1));
    return unit % section->alignment == 0;
}

/* A string is as aligned as its offset shows it to be. */
static uint32_t alignment_at(const struct section *section, uint32_t offset)
{
    return offset & (section->alignment - 1) ? offset & -offset : section->alignment;
}

static const struct pooled *intern(struct pool *pool, struct section *section, struct name_key key,
                                   uint32_t alignment)
{
    void **place = name_table_place_key(&pool->by_contents, key);
    struct pooled *earlier = *place;
    if (earlier && (alignment == 1 || earlier->alignment >= alignment))
        return earlier;
    struct pooled *pooled = pool->newest = *place = NEW(struct pooled);
    *pooled = (struct pooled){key.bytes, section, .size = key.length, .alignment = alignment};
    VECTOR_PUSH(&section->merged->owned, pooled);
    if (earlier) /* it is not aligned well enough for this user, so it gives way */
        earlier->host = pooled;
    return pooled;
}

static bool is_terminator(const uint8_t *at, uint32_t unit)
{
    while (unit && !at[unit - 1])
        unit--;
    return unit == 0;
}

/* With its terminator, which the section is known to have. */
static uint32_t string_size(const uint8_t *start, uint32_t unit)
{
    if (unit == 1)
        return strlen((const char *)start) + 1;
    uint32_t size = 0;
    while (!is_terminator(start + size, unit))
        size += unit;
    return size + unit;
}

static void split(struct pool *pool, struct section *section, piece_vector *pieces)
{
    uint32_t unit = pool->key.entry_size;
    const uint8_t *data = section->data;
    if (pool->key.holds_strings && !is_terminator(data + section->size - unit, unit))
        data = memcpy(arena_allocate((size_t)section->size + unit), data, section->size);
    for (uint32_t at = 0; at < section->size;) {
        struct name_key keys[NAME_BATCH];
        unsigned count = 0;
        for (uint32_t size; at < section->size && count < NAME_BATCH; at += size) {
            size = pool->key.holds_strings ? string_size(data + at, unit) : unit;
            bool is_padding =
                pool->key.holds_strings && size == unit && at & (section->alignment - 1);
            if (!is_padding)
                keys[count++] = name_table_announce(&pool->by_contents, data + at, size);
        }
        for (unsigned i = 0; i < count; i++) {
            uint32_t offset = (const uint8_t *)keys[i].bytes - data;
            VECTOR_PUSH(pieces, (struct piece){offset, intern(pool, section, keys[i],
                                                              alignment_at(section, offset))});
        }
    }
}

static void add_section(struct pool *pool, struct section *section, piece_vector *scratch)
{
    struct merged_section *merged = section->merged = NEW(struct merged_section);
    pool->has_ragged_section |= section->size % section->alignment != 0;
    scratch->count = 0;
    split(pool, section, scratch);
    merged->pieces = arena_copy(scratch->items, scratch->count * sizeof(struct piece));
    merged->piece_count = scratch->count;

    uint32_t blocks = (section->size - 1) / 32 + 1;
    struct piece_starts *starts = NEW_ARRAY(struct piece_starts, blocks);
    FOR_EACH (piece, *scratch)
        starts[piece.offset / 32].bits |= 1U << piece.offset % 32;
    for (uint32_t i = 1; i < blocks; i++)
        starts[i].count_before =
            starts[i - 1].count_before + __builtin_popcount(starts[i - 1].bits);
    merged->starts = starts;
}

static void pack(const struct pool *pool, struct section *section)
{
    uint32_t size = 0;
    FOR_EACH (pooled, section->merged->owned) {
        if (pooled->host)
            continue;
        pooled->offset = align_up(size, pooled->alignment);
        size = pooled->offset + pooled->size;
    }
    if (!pool->has_ragged_section && pool->newest->owner == section)
        size = align_up(size, section->alignment);
    section->size = size;
    if (!size)
        section->fate = FATE_EMPTIED;
}

static void move_in_with_host(struct pooled *guest)
{
    const struct pooled *host = guest->host;
    while (host->host)
        host = host->host;
    guest->owner = host->owner;
    guest->offset = host->offset + host->size - guest->size;
}

static void merge_pool(void *pools, uint32_t index, unsigned thread)
{
    (void)thread;
    struct pool *pool = ((struct pool **)pools)[index];
    piece_vector scratch = {0};
    name_table_reserve(&pool->by_contents, pool->sections.count);
    FOR_EACH (section, pool->sections) {
        sections_prefetch(pool->sections, section_index);
        if (section_index + 4 < pool->sections.count)
            __builtin_prefetch(pool->sections.items[section_index + 4]->data);
        add_section(pool, section, &scratch);
    }
    /* Debug strings are the most by far, and are never flashed: their tails are not worth a sort.
     */
    if (pool->key.holds_strings && !pool->sections.items[0]->is_debug)
        fold_tails(pool->sections, pool->key.entry_size);
    FOR_EACH (section, pool->sections) {
        sections_prefetch(pool->sections, section_index);
        pack(pool, section);
    }
    const struct pooled *empty = name_table_find_bytes(&pool->by_contents, "", 1);
    FOR_EACH (section, pool->sections) {
        sections_prefetch(pool->sections, section_index);
        section->merged->last_resort =
            empty ? empty : pool->sections.items[0]->merged->pieces->pooled;
        FOR_EACH (pooled, section->merged->owned) {
            if (pooled->host)
                move_in_with_host(pooled);
        }
    }
}

void merge_sections(struct link *link)
{
    struct name_table pools_by_key = {0};
    VECTOR(struct pool *) pools = {0};
    if (link->options.relocatable)
        return;
    FOR_EACH (section, link->mergeable_sections) {
        sections_prefetch(link->mergeable_sections, section_index);
        if (!is_mergeable(section))
            continue;
        struct pool_key key = {section->output, section->entry_size, section->alignment,
                               section->flags & SHF_STRINGS};
        struct pool *pool = name_table_find_bytes(&pools_by_key, &key, sizeof key);
        if (!pool) {
            pool = NEW(struct pool);
            pool->key = key;
            *name_table_place_bytes(&pools_by_key, &pool->key, sizeof key) = pool;
            VECTOR_PUSH(&pools, pool);
        }
        VECTOR_PUSH(&pool->sections, section);
    }
    parallel_for(pools.count, link_thread_count(link), merge_pool, pools.items);
}
