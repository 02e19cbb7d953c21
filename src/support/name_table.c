#include "support/name_table.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "support/arena.h"

struct name_slot {
    const void *key; /* NULL in a free slot */
    void *value;
    uint32_t hash, length;
};

/* Open addressing: a key lies in the first slot, from its hash on, that was free. */
static struct name_slot *probe(const struct name_table *table, const void *key, uint32_t length,
                               uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        struct name_slot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->key ||
            (slot->hash == hash && slot->length == length && memcmp(slot->key, key, length) == 0))
            return slot;
    }
}

static void grow(struct name_table *table)
{
    struct name_table old = *table;
    table->capacity = old.capacity ? old.capacity * 4 : 64;
    table->slots = NEW_ARRAY(struct name_slot, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        const struct name_slot *slot = &old.slots[i];
        if (slot->key)
            *probe(table, slot->key, slot->length, slot->hash) = *slot;
    }
}

void *name_table_find_bytes(const struct name_table *table, const void *key, size_t length)
{
    return table->count ? probe(table, key, length, XXH3_64bits(key, length))->value : NULL;
}

void *name_table_find(const struct name_table *table, const char *name)
{
    return name_table_find_bytes(table, name, strlen(name));
}

void **name_table_place_bytes(struct name_table *table, const void *key, size_t length)
{
    if (table->count >= table->capacity / 4 * 3)
        grow(table);
    uint32_t hash = XXH3_64bits(key, length);
    struct name_slot *slot = probe(table, key, length, hash);
    if (!slot->key) {
        *slot = (struct name_slot){key, NULL, hash, length};
        table->count++;
    }
    return &slot->value;
}

void **name_table_place(struct name_table *table, const char *name)
{
    return name_table_place_bytes(table, name, strlen(name));
}
