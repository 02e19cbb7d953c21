#include "target/arm/glue.h"

#include "target/arm/fields.h"

bool arm_write_secure_gateway(uint8_t *bytes, enum byte_order order, uint32_t address,
                              uint32_t destination)
{
    thumb_store(bytes, order, 0xe97fe97f);     /* sg */
    thumb_store(bytes + 4, order, 0xf000b800); /* b.w */
    int32_t distance = (int32_t)(destination - (address + 4 + 4));
    return field_pack(&thumb_branch24, bytes + 4, order, distance) == PATCH_DONE;
}

unsigned arm_v4bx_register(const uint8_t *place, enum byte_order order)
{
    return bits(load32(place, order), 3, 0);
}

void arm_write_v4bx_veneer(uint8_t *bytes, enum byte_order order, unsigned register_number)
{
    store32(bytes, order, 0xe3100001 | register_number << 16); /* tst rM, #1 */
    store32(bytes + 4, order, 0x01a0f000 | register_number);   /* moveq pc, rM */
    store32(bytes + 8, order, 0xe12fff10 | register_number);   /* bx rM */
}

bool arm_write_v4bx_branch(uint8_t *place, enum byte_order order, uint32_t address, uint32_t veneer)
{
    if (arm_v4bx_register(place, order) == V4BX_PC) {
        arm_bx_to_mov.write(place, order, 0);
        return true;
    }
    uint32_t condition = bits(load32(place, order), 31, 28);
    store32(place, order, condition << 28 | 0x0a000000); /* b */
    return field_pack(&arm_branch, place, order, (int32_t)(veneer - (address + 8))) == PATCH_DONE;
}

void arm_swap_be8(uint8_t *bytes, size_t size, char kind)
{
    for (size_t at = 0; kind == 'a' && at + 4 <= size; at += 4)
        store32(bytes + at, ORDER_LITTLE, load32(bytes + at, ORDER_BIG));
    for (size_t at = 0; kind == 't' && at + 2 <= size; at += 2)
        store16(bytes + at, ORDER_LITTLE, load16(bytes + at, ORDER_BIG));
}
