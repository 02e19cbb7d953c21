/* Keeps one copy of each string and constant that the compiler marked as mergeable.
 *
 * Equal ones are kept once, where they first stood. A string that is the tail of another, as "red"
 * is of "shared", takes no room at all. Every section keeps its place in the output, and holds just
 * what it was first to have. Which string hosts which tail decides the bytes of the image, so the
 * choices here are exactly GNU ld's.
 */
#include "linker/layout/layout.h"
#include "linker/model/merged.h"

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
typedef VECTOR(struct pooled *) pooled_vector;

static bool is_mergeable(const struct section *section)
{
    if (!(section->flags & SHF_MERGE) || section->fate != FATE_LIVE || !section->data ||
        !section->size || section->relocation_count)
        return false;
    uint32_t unit = section_entry_size(section);
    if (!unit || section->size % unit)
        return false;
    if (unit < section->alignment)
        return section->flags & SHF_STRINGS && !(unit & (unit - 1));
    return unit % section->alignment == 0;
}

static const struct pooled *intern(struct pool *pool, struct section *section, const uint8_t *bytes,
                                   uint32_t size, uint32_t alignment)
{
    void **place = name_table_place_bytes(&pool->by_contents, bytes, size);
    struct pooled *earlier = *place;
    if (earlier && earlier->alignment >= alignment)
        return earlier;
    struct pooled *pooled = pool->newest = *place = NEW(struct pooled);
    *pooled = (struct pooled){bytes, section, .size = size, .alignment = alignment};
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
    uint32_t unit = pool->key.entry_size, most = section->alignment;
    const uint8_t *data = section->data;
    if (pool->key.holds_strings && !is_terminator(data + section->size - unit, unit))
        data = memcpy(arena_allocate((size_t)section->size + unit), data, section->size);
    for (uint32_t at = 0, size; at < section->size; at += size) {
        size = pool->key.holds_strings ? string_size(data + at, unit) : unit;
        /* A string is as aligned as its offset shows it to be. */
        uint32_t alignment = at & (most - 1) ? at & -at : most;
        bool is_padding = pool->key.holds_strings && size == unit && alignment < most;
        if (!is_padding)
            VECTOR_PUSH(pieces,
                        (struct piece){at, intern(pool, section, data + at, size, alignment)});
    }
}

static void add_section(struct pool *pool, struct section *section, piece_vector *scratch)
{
    struct merged_section *merged = section->merged = NEW(struct merged_section);
    VECTOR_PUSH(&pool->sections, section);
    pool->has_ragged_section |= section->size % section->alignment != 0;
    scratch->count = 0;
    split(pool, section, scratch);
    VECTOR_PUSH(scratch, (struct piece){UINT32_MAX});
    merged->pieces = arena_copy(scratch->items, scratch->count * sizeof(struct piece));

    uint32_t count = (section->size - 1) / PIECE_STRIDE + 1,
             *shortcuts = NEW_ARRAY(uint32_t, count);
    for (uint32_t i = 0, piece = 0; i < count; i++) {
        while (merged->pieces[piece + 1].offset <= i * PIECE_STRIDE)
            piece++;
        shortcuts[i] = piece;
    }
    merged->shortcuts = shortcuts;
}

/* Read backwards, a tail sorts just before the strings that end in it. */
static int compare_backwards(const void *left, const void *right)
{
    const struct pooled *a = *(struct pooled *const *)left, *b = *(struct pooled *const *)right;
    const uint8_t *x = a->bytes + a->size, *y = b->bytes + b->size;
    while (x > a->bytes && y > b->bytes) {
        if (*--x != *--y)
            return *x - *y;
    }
    return COMPARE(a->size, b->size);
}

/* A tail of an aligned string must start aligned, so only lengths of one remainder can pair up. */
static int compare_aligned(const void *left, const void *right)
{
    const struct pooled *a = *(struct pooled *const *)left, *b = *(struct pooled *const *)right;
    int order = COMPARE(a->size % a->alignment, b->size % a->alignment);
    return order ? order : compare_backwards(left, right);
}

static bool can_host(const struct pooled *host, const struct pooled *tail)
{
    return host->size > tail->size && host->alignment >= tail->alignment &&
           (host->size - tail->size) % tail->alignment == 0 &&
           memcmp(host->bytes + host->size - tail->size, tail->bytes, tail->size) == 0;
}

static void fold_tails(const struct pool *pool)
{
    pooled_vector strings = {0};
    bool has_one_alignment = true;
    FOR_EACH (section, pool->sections) {
        FOR_EACH (string, section->merged->owned) {
            if (string->host)
                continue;
            VECTOR_PUSH(&strings, string);
            has_one_alignment &= string->alignment == strings.items[0]->alignment;
        }
    }
    if (!strings.count)
        return;
    bool is_aligned = has_one_alignment && strings.items[0]->alignment > pool->key.entry_size;
    VECTOR_SORT(&strings, is_aligned ? compare_aligned : compare_backwards);
    struct pooled *host = VECTOR_LAST(strings);
    for (uint32_t i = strings.count - 1; i-- > 0;) {
        if (can_host(host, strings.items[i]))
            strings.items[i]->host = host;
        else
            host = strings.items[i];
    }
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

static void finish_pool(const struct pool *pool)
{
    /* Debug strings are the most by far, and are never flashed: their tails are not worth a sort.
     */
    if (pool->key.holds_strings && !pool->sections.items[0]->is_debug)
        fold_tails(pool);
    FOR_EACH (section, pool->sections)
        pack(pool, section);
    FOR_EACH (section, pool->sections) {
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
    piece_vector scratch = {0};
    if (link->options.relocatable)
        return;
    FOR_EACH (section, link->mergeable_sections) {
        if (!is_mergeable(section))
            continue;
        struct pool_key key = {section->output, section_entry_size(section), section->alignment,
                               section->flags & SHF_STRINGS};
        struct pool *pool = name_table_find_bytes(&pools_by_key, &key, sizeof key);
        if (!pool) {
            pool = NEW(struct pool);
            pool->key = key;
            *name_table_place_bytes(&pools_by_key, &pool->key, sizeof key) = pool;
            VECTOR_PUSH(&pools, pool);
        }
        add_section(pool, section, &scratch);
    }
    FOR_EACH (pool, pools)
        finish_pool(pool);
}
