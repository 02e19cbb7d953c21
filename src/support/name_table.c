#include "support/name_table.h"

#include <stdbool.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "support/arena.h"

struct name_slot {
    struct name_key key; /* its bytes are NULL in a free slot */
    void *value;
};

/* Open addressing: a key lies in the first slot, from its hash on, that was free. */
static inline struct name_slot *probe(const struct name_table *table, struct name_key key)
{
    for (uint32_t at = key.hash;; at++) {
        struct name_slot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->key.bytes || (slot->key.hash == key.hash && slot->key.length == key.length &&
                                 memcmp(slot->key.bytes, key.bytes, key.length) == 0))
            return slot;
    }
}

static bool has_room(const struct name_table *table, uint32_t count)
{
    return count < table->capacity / 4 * 3;
}

void name_table_reserve(struct name_table *table, uint32_t count)
{
    struct name_table old = *table;
    while (!has_room(table, count))
        table->capacity = table->capacity ? table->capacity * 2 : 16;
    if (table->capacity == old.capacity)
        return;
    table->slots = NEW_ARRAY(struct name_slot, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key.bytes)
            *probe(table, old.slots[i].key) = old.slots[i];
    }
}

struct name_key name_table_announce(const struct name_table *table, const void *key, size_t length)
{
    uint32_t hash = XXH3_64bits(key, length);
    if (table->slots)
        __builtin_prefetch(&table->slots[hash & (table->capacity - 1)].key.hash);
    return (struct name_key){key, length, hash};
}

void **name_table_place_key(struct name_table *table, struct name_key key)
{
    if (!has_room(table, table->count))
        name_table_reserve(table, table->count);
    struct name_slot *slot = probe(table, key);
    if (!slot->key.bytes) {
        slot->key = key;
        table->count++;
    }
    return &slot->value;
}

void *name_table_find_bytes(const struct name_table *table, const void *key, size_t length)
{
    return table->count ? probe(table, name_table_announce(table, key, length))->value : NULL;
}

void *name_table_find(const struct name_table *table, const char *name)
{
    return name_table_find_bytes(table, name, strlen(name));
}

void **name_table_place_bytes(struct name_table *table, const void *key, size_t length)
{
    return name_table_place_key(table, name_table_announce(table, key, length));
}

void **name_table_place(struct name_table *table, const char *name)
{
    return name_table_place_bytes(table, name, strlen(name));
}
