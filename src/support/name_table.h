/* A hash table from names to pointers. All zeros is an empty table.
 *
 * It cannot be walked, on purpose: the order of a hash table must never reach the output.
 */
#ifndef SUPPORT_NAME_TABLE_H
#define SUPPORT_NAME_TABLE_H

#include <stddef.h>
#include <stdint.h>

struct name_table {
    struct name_slot *slots;
    uint32_t count, capacity;
};

/* The value stored under `name`, or NULL. */
void *name_table_find(const struct name_table *table, const char *name);

/* Where the value for `name` is stored; it holds NULL if the name is new. The place is good until
 * the next name is added. The table keeps the pointer `name` and makes no copy. */
void **name_table_place(struct name_table *table, const char *name);

/* Makes room for that many names at once, which is quicker than growing step by step. */
void name_table_reserve(struct name_table *table, uint32_t count);

/* name_table_find and name_table_place for a key of any bytes. */
void *name_table_find_bytes(const struct name_table *table, const void *key, size_t length);
void **name_table_place_bytes(struct name_table *table, const void *key, size_t length);

/* A large table does not fit the cache, and each look-up waits for memory. With many keys at hand,
 * announce a batch of them first and place them afterwards: the waits then overlap. */
struct name_key {
    const void *bytes;
    uint32_t length, hash;
};

enum { NAME_BATCH = 32 };

struct name_key name_table_announce(const struct name_table *table, const void *key, size_t length);
void **name_table_place_key(struct name_table *table, struct name_key key);

#endif
