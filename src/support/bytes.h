/* Numbers as a file stores them: at any address, in the file's byte order and not the host's. */
#ifndef SUPPORT_BYTES_H
#define SUPPORT_BYTES_H

#include <endian.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum byte_order { ORDER_LITTLE, ORDER_BIG };

/* Memory that belongs to someone else, most often a mapped file. */
struct bytes {
    const uint8_t *data;
    size_t size;
};

static inline uint16_t load16(const uint8_t *at, enum byte_order order)
{
    uint16_t value;
    memcpy(&value, at, sizeof value);
    return order == ORDER_BIG ? be16toh(value) : le16toh(value);
}

static inline uint32_t load32(const uint8_t *at, enum byte_order order)
{
    uint32_t value;
    memcpy(&value, at, sizeof value);
    return order == ORDER_BIG ? be32toh(value) : le32toh(value);
}

static inline void store16(uint8_t *at, enum byte_order order, uint16_t value)
{
    value = order == ORDER_BIG ? htobe16(value) : htole16(value);
    memcpy(at, &value, sizeof value);
}

static inline void store32(uint8_t *at, enum byte_order order, uint32_t value)
{
    value = order == ORDER_BIG ? htobe32(value) : htole32(value);
    memcpy(at, &value, sizeof value);
}

/* Reads the low `bits` bits of `value` as a two's complement number. */
static inline int32_t sign_extend(uint32_t value, unsigned bits)
{
    uint32_t sign = 1U << (bits - 1);
    return (int32_t)(((value & (sign | (sign - 1))) ^ sign) - sign);
}

/* `alignment` is a power of two. */
static inline uint64_t align_up(uint64_t value, uint64_t alignment)
{
    return (value + alignment - 1) & ~(alignment - 1);
}

#endif
