#include "target/arm/erratum.h"

#include "target/arm/fields.h"

#define B_WIDE 0xf000b800U

unsigned arm_thumb_size(const uint8_t *place, enum byte_order order)
{
    return load16(place, order) >= 0xe800 ? 4 : 2;
}

struct wide_branch arm_read_wide_branch(const uint8_t *place, enum byte_order order,
                                        uint32_t address)
{
    uint32_t instruction = thumb_load(place, order), pc = address + 4;
    uint32_t distance = thumb_branch24.read(place, order);
    switch (instruction & 0xf800d000) {
    case 0xf0009000: return (struct wide_branch){WIDE_B, pc + distance};
    case 0xf000d000: return (struct wide_branch){WIDE_BL, pc + distance};
    case 0xf000c000: return (struct wide_branch){WIDE_BLX, (pc & ~3U) + distance};
    case 0xf0008000:
        if (bits(instruction, 25, 23) != 7) /* those two conditions encode other instructions */
            return (struct wide_branch){WIDE_B_CONDITIONAL, pc + thumb_branch19.read(place, order)};
        break;
    default: break;
    }
    return (struct wide_branch){WIDE_NONE};
}

unsigned arm_detour_size(struct wide_branch branch)
{
    return branch.kind == WIDE_B_CONDITIONAL ? 10 : 4;
}

static bool write_jump(uint8_t *place, enum byte_order order, uint32_t address, uint32_t target)
{
    thumb_store(place, order, B_WIDE);
    return field_pack(&thumb_branch24, place, order, (int32_t)(target - (address + 4))) ==
           PATCH_DONE;
}

bool arm_write_detour(uint8_t *place, uint32_t address, uint8_t *detour, uint32_t detour_address,
                      enum byte_order order)
{
    struct wide_branch branch = arm_read_wide_branch(place, order, address);
    if (branch.kind == WIDE_B_CONDITIONAL) {
        /* The detour tests the condition: "b<cond> 1f; b.w next instruction; 1: b.w target". */
        store16(detour, order, 0xd001 | bits(thumb_load(place, order), 25, 22) << 8);
        return write_jump(detour + 2, order, detour_address + 2, address + 4) &&
               write_jump(detour + 6, order, detour_address + 6, branch.target) &&
               write_jump(place, order, address, detour_address);
    }
    uint32_t pc = branch.kind == WIDE_BLX ? (address + 4) & ~3U : address + 4;
    if (field_pack(&thumb_branch24, place, order, (int32_t)(detour_address - pc)) != PATCH_DONE)
        return false;
    if (branch.kind != WIDE_BLX)
        return write_jump(detour, order, detour_address, branch.target);
    store32(detour, order, 0xea000000); /* b */
    return field_pack(&arm_branch, detour, order,
                      (int32_t)(branch.target - (detour_address + 8))) == PATCH_DONE;
}
