/* Lets a string that is the tail of another share its bytes: "red" lies inside "shared".
 *
 * Read backwards, a tail is a prefix, and sorts just before the strings that end in it. So one sort
 * and one sweep find them all. Which string hosts which tail decides the bytes of the image, and
 * the choices here are exactly GNU ld's.
 */
#include "linker/layout/parts.h"
#include "linker/model/merged.h"
#include "linker/model/prefetch.h"

/* Comparing whole strings would fetch two from memory each time. So the sort goes by a key that
 * holds the next few bytes, and fetches new keys only for the strings that tie. */
struct keyed {
    uint64_t key;
    struct pooled *string;
};

enum { BYTES_IN_KEY = 7 };

/* The bytes that lie `depth` from the end, the last one highest; and then how many there were. */
static uint64_t key_at(const struct pooled *string, uint32_t depth)
{
    uint32_t left = string->size - depth, count = left < BYTES_IN_KEY ? left : BYTES_IN_KEY;
    uint64_t key = count;
    for (uint32_t i = 0; i < count; i++)
        key |= (uint64_t)string->bytes[left - 1 - i] << (56 - 8 * i);
    return key;
}

static void fetch_keys(struct keyed *items, uint32_t count, uint32_t depth)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i + 16 < count) { /* ask early for what is read soon */
            __builtin_prefetch(items[i + 16].string);
            __builtin_prefetch(items[i + 8].string->bytes + items[i + 8].string->size - depth);
        }
        items[i].key = key_at(items[i].string, depth);
    }
}

static int compare_keys(const void *left, const void *right)
{
    return COMPARE(((const struct keyed *)left)->key, ((const struct keyed *)right)->key);
}

/* A run of strings whose keys are set, and that are alike in their last `depth` bytes. */
struct run {
    struct keyed *items;
    uint32_t count, depth;
};

typedef VECTOR(struct run) run_vector;

/* There are few distinct keys next to the strings, so a quicksort that sets the ties aside is much
 * quicker than qsort. That takes over if the pivots keep being bad. */
static void sort_by_key(struct keyed *items, uint32_t count, unsigned patience)
{
    while (count > 1 && patience-- > 0) {
        uint64_t pivot = items[count / 2].key;
        uint32_t below = 0, above = count;
        for (uint32_t i = 0; i < above;) {
            struct keyed item = items[i];
            uint32_t place = item.key < pivot ? below++ : item.key > pivot ? --above : i;
            items[i] = items[place];
            items[place] = item;
            i += item.key <= pivot;
        }
        sort_by_key(items, below, patience);
        items += above;
        count -= above;
    }
    if (count > 1)
        qsort(items, count, sizeof *items, compare_keys);
}

static void sort_run(struct run run, run_vector *ties)
{
    enum { PATIENCE = 48 };
    sort_by_key(run.items, run.count, PATIENCE);
    for (uint32_t first = 0, end; first < run.count; first = end) {
        for (end = first + 1; end < run.count && run.items[end].key == run.items[first].key;)
            end++;
        if (end - first == 1)
            continue;
        fetch_keys(run.items + first, end - first, run.depth);
        VECTOR_PUSH(ties, (struct run){run.items + first, end - first, run.depth + BYTES_IN_KEY});
    }
}

static bool can_host(const struct pooled *host, const struct pooled *tail)
{
    return host->size > tail->size && host->alignment >= tail->alignment &&
           (host->size - tail->size) % tail->alignment == 0 &&
           memcmp(host->bytes + host->size - tail->size, tail->bytes, tail->size) == 0;
}

void fold_tails(section_vector sections, uint32_t character_size)
{
    VECTOR(struct keyed) strings = {0};
    uint32_t alignments = 0;
    FOR_EACH (section, sections) {
        sections_prefetch(sections, section_index);
        FOR_EACH (string, section->merged->owned) {
            if (!string->host)
                VECTOR_PUSH(&strings, (struct keyed){0, string});
            alignments |= string->host ? 0 : string->alignment;
        }
    }
    if (!strings.count)
        return;
    /* A tail of an aligned string must start aligned, so only lengths of one remainder pair up. */
    if (alignments > character_size && !(alignments & (alignments - 1))) {
        for (uint32_t i = 0; i < strings.count; i++)
            strings.items[i].key = strings.items[i].string->size % alignments;
    }
    run_vector runs = {0};
    VECTOR_PUSH(&runs, (struct run){strings.items, strings.count, 0});
    while (runs.count)
        sort_run(runs.items[--runs.count], &runs);

    struct pooled *host = VECTOR_LAST(strings).string;
    for (uint32_t i = strings.count - 1; i-- > 0;) {
        struct pooled *string = strings.items[i].string;
        if (can_host(host, string))
            string->host = host;
        else
            host = string;
    }
}
