/* Branches, where the linker may change the instruction and not only its number.
 *
 * A compiler cannot know whether a function in another file is ARM or Thumb code. It writes BL,
 * which stays in the same state, and the linker turns that into BLX if the state must change.
 * Nor can it know whether a weak function exists. If none does, the linker removes the call.
 */
#include "target/arm/arm.h"
#include "target/arm/fields.h"

#define THUMB_BL_BIT 0x1000U /* clear in BLX */
#define ARM_OPCODE 0xff000000U
#define ARM_BL 0xeb000000U
#define ARM_BLX 0xfa000000U

static void skip_thumb_call(const struct processor *processor, uint8_t *place)
{
    /* NOP.W, or a jump over the second halfword. */
    thumb_store(place, processor->order, processor->has_thumb2 ? 0xf3af8000 : 0xe000bf00);
}

static void skip_arm_call(const struct processor *processor, uint8_t *place)
{
    uint32_t condition = bits(load32(place, processor->order), 31, 28);
    if (condition == 0xf) /* BLX has none */
        condition = 0xe;
    /* NOP, or MOV r0, r0. */
    store32(place, processor->order,
            condition << 28 | (processor->has_arm_nop ? 0x0320f000 : 0x01a00000));
}

/* Makes a call BLX or BL, and returns whether that is a change. */
static bool set_thumb_exchange(uint8_t *place, enum byte_order order, bool exchange)
{
    uint32_t old = thumb_load(place, order);
    thumb_store(place, order, exchange ? old & ~THUMB_BL_BIT : old | THUMB_BL_BIT);
    return thumb_load(place, order) != old;
}

static bool set_arm_exchange(uint8_t *place, enum byte_order order, bool exchange)
{
    uint32_t old = load32(place, order);
    if (exchange == (bits(old, 31, 28) == 0xf))
        return false;
    store32(place, order, (old & ~ARM_OPCODE) | (exchange ? ARM_BLX : ARM_BL));
    return true;
}

struct patch arm_patch_branch(const struct processor *processor, const struct relocation_type *type,
                              const struct relocation_terms *terms, uint8_t *place)
{
    enum byte_order order = processor->order;
    bool from_thumb = type->field != &arm_branch, is_call = type->branch == BRANCH_CALL;
    struct patch patch = {PATCH_DONE, relocation_evaluate(type, terms)};

    if (terms->is_undefined_weak && type->field != &thumb_branch19) {
        (from_thumb ? skip_thumb_call : skip_arm_call)(processor, place);
        return (struct patch){PATCH_SKIPS_CALL, patch.value};
    }

    /* Only a function's state is known. A microcontroller has just the one. */
    bool only_thumb = from_thumb && processor->is_microcontroller;
    bool exchange = terms->is_function && terms->thumb != from_thumb && !only_thumb;
    if (exchange && !(is_call && processor->has_blx))
        return (struct patch){PATCH_WRONG_STATE, patch.value};
    if (is_call && terms->is_function &&
        (from_thumb ? set_thumb_exchange : set_arm_exchange)(place, order, exchange))
        patch.outcome = PATCH_SWITCHES_STATE;

    /* A BLX from Thumb code counts from the PC rounded down to a word. */
    if (from_thumb && is_call && !(thumb_load(place, order) & THUMB_BL_BIT))
        patch.value = (int32_t)(((uint32_t)patch.value + 2) & ~3U);

    if (!arm_branch_reaches(processor, type, patch.value))
        return (struct patch){PATCH_OUT_OF_REACH, patch.value};
    type->field->write(place, order, (uint32_t)patch.value);
    return patch;
}
