#include "target/whole_fields.h"

int32_t nothing_read(const uint8_t *place, enum byte_order order)
{
    (void)place, (void)order;
    return 0;
}

static void nothing_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    (void)place, (void)order, (void)value;
}

int32_t byte_read(const uint8_t *place, enum byte_order order)
{
    (void)order;
    return *place;
}

void byte_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    (void)order;
    *place = (uint8_t)value;
}

int32_t halfword_read(const uint8_t *place, enum byte_order order)
{
    return load16(place, order);
}

void halfword_write(uint8_t *place, enum byte_order order, uint32_t value)
{
    store16(place, order, (uint16_t)value);
}

static int32_t word_read(const uint8_t *place, enum byte_order order)
{
    return (int32_t)load32(place, order);
}

const struct field no_field = {.unit = 1, .read = nothing_read, .write = nothing_write};
const struct field word_field = {4, 4, 0xffffffff, .read = word_read, .write = store32};
