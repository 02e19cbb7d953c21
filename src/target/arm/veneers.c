/* Veneers: a few instructions that the linker adds when a branch cannot get there by itself.
 *
 * A Thumb BL reaches 16 MiB, and RAM is further than that from flash. So the call goes to a veneer
 * nearby, which jumps on with a full 32-bit address. A veneer also changes between ARM and Thumb
 * state for a branch that cannot. It may spoil r12, which the calling convention sets aside for
 * this, and no other register.
 *
 * The instructions are those that GNU ld uses, so that the images are equal.
 */
#include "target/arm/arm.h"
#include "target/arm/fields.h"

/* How a veneer holds its destination. */
enum operand {
    ADDRESS,   /* in its last word */
    DISTANCE,  /* in its last word, counted from where the PC stands when it is added */
    BRANCH,    /* in its last instruction, an ARM B */
    MOVW_MOVT, /* in its first two instructions */
};

struct veneer_code {
    uint16_t thumb[6]; /* the Thumb halfwords come first; 0 ends each list */
    uint32_t arm[3];
    enum operand operand;
    uint8_t pc_offset; /* for DISTANCE */
};

#define CODE(...) (&(const struct veneer_code){__VA_ARGS__})
#define TO_ARM 0x4778, 0xe7fd          /* bx pc; and a filler that is never run */
#define LOAD_PC 0xe51ff004             /* ldr pc, [pc, #-4] */
#define LOAD_R12(n) (0xe59fc000 + (n)) /* ldr r12, [pc, #n] */
#define ADD_PC_TO_R12 0xe08fc00c       /* add r12, pc, r12 */
#define BX_R12 0xe12fff1c

/* clang-format off */
static const struct veneer_type
    /* For cores with Thumb state alone. */
    thumb2_load = {"loads the address into the PC", 8, true, {{0, 't'}, {4, 'd'}},
        /* ldr.w pc, [pc, #-0] */
        CODE({0xf85f, 0xf000})},
    thumb2_build = {"builds the address in r12, reading no data", 10, true, {{0, 't'}, {8, 't'}},
        /* movw r12, #0; movt r12, #0; bx r12 */
        CODE({0xf240, 0x0c00, 0xf2c0, 0x0c00, 0x4760}, .operand = MOVW_MOVT)},
    thumb1_load = {"borrows r0 to load the address into r12", 16, true, {{0, 't'}, {12, 'd'}},
        /* push {r0}; ldr r0, [pc, #8]; mov r12, r0; pop {r0}; bx r12; nop */
        CODE({0xb401, 0x4802, 0x4684, 0xbc01, 0x4760, 0xbf00})},
    thumb1_add = {"borrows r0 to add a distance to the PC", 16, true, {{0, 't'}, {12, 'd'}},
        /* push {r0}; ldr r0, [pc, #8]; mov r12, pc; add r12, r0; pop {r0}; bx r12 */
        CODE({0xb401, 0x4802, 0x46fc, 0x4484, 0xbc01, 0x4760}, {0}, DISTANCE, 8)},

    /* Entered in ARM state. */
    arm_load = {"loads the address into the PC", 8, false, {{0, 'a'}, {4, 'd'}},
        CODE({0}, {LOAD_PC})},
    arm_load_exchange = {"loads the address, and enters Thumb state", 12, false,
        {{0, 'a'}, {8, 'd'}},
        CODE({0}, {LOAD_R12(0), BX_R12})},
    arm_add = {"adds a distance to the PC", 12, false, {{0, 'a'}, {8, 'd'}},
        CODE({0}, {LOAD_R12(0), 0xe08ff00c /* add pc, pc, r12 */}, DISTANCE, 12)},
    arm_add_exchange = {"adds a distance to the PC, and enters Thumb state", 16, false,
        {{0, 'a'}, {12, 'd'}},
        CODE({0}, {LOAD_R12(4), ADD_PC_TO_R12, BX_R12}, DISTANCE, 12)},

    /* The same for a Thumb branch that cannot enter ARM state by itself. */
    switch_branch = {"enters ARM state and branches", 8, true, {{0, 't'}, {4, 'a'}},
        CODE({TO_ARM}, {0xea000000 /* b */}, BRANCH)},
    switch_load = {"enters ARM state and loads the address into the PC", 12, true,
        {{0, 't'}, {4, 'a'}, {8, 'd'}},
        CODE({TO_ARM}, {LOAD_PC})},
    switch_load_exchange = {"passes through ARM state to load the address", 16, true,
        {{0, 't'}, {4, 'a'}, {12, 'd'}},
        CODE({TO_ARM}, {LOAD_R12(0), BX_R12})},
    switch_add = {"enters ARM state and adds a distance to the PC", 16, true,
        {{0, 't'}, {4, 'a'}, {12, 'd'}},
        CODE({TO_ARM}, {LOAD_R12(0), 0xe08cf00f /* add pc, r12, pc */}, DISTANCE, 16)},
    switch_add_exchange = {"passes through ARM state to add a distance to the PC", 20, true,
        {{0, 't'}, {4, 'a'}, {16, 'd'}},
        CODE({TO_ARM}, {LOAD_R12(4), ADD_PC_TO_R12, BX_R12}, DISTANCE, 16)};
/* clang-format on */

static const struct veneer_type *thumb_only_veneer(const struct processor *processor,
                                                   bool execute_only)
{
    if (execute_only && processor->has_movw)
        return &thumb2_build;
    if (processor->options.pic_veneers)
        return &thumb1_add;
    return processor->has_thumb2 ? &thumb2_load : &thumb1_load;
}

static const struct veneer_type *arm_state_veneer(const struct processor *processor, bool to_thumb)
{
    if (processor->options.pic_veneers)
        return to_thumb ? &arm_add_exchange : &arm_add;
    /* Loading the PC can change the state on just those cores that have BLX. */
    return to_thumb && !processor->has_blx ? &arm_load_exchange : &arm_load;
}

static const struct veneer_type *switching_veneer(const struct processor *processor, bool to_thumb,
                                                  int32_t distance)
{
    if (processor->options.pic_veneers)
        return to_thumb ? &switch_add_exchange : &switch_add;
    if (to_thumb)
        return &switch_load_exchange;
    /* An ARM B reaches 32 MiB, but where the veneer will stand is not known yet. */
    return distance >= -0x400000 && distance < 0x3ffffe ? &switch_branch : &switch_load;
}

/* A Thumb BL that becomes BLX may go two bytes further. GNU ld keeps that margin for B.W too. */
static bool is_near(const struct processor *processor, const struct relocation_type *type,
                    int32_t distance)
{
    return arm_branch_reaches(processor, type, distance) &&
           (type->field != &thumb_branch24 || arm_branch_reaches(processor, type, distance + 2));
}

struct veneer_choice arm_choose_veneer(const struct processor *processor,
                                       const struct relocation_type *type,
                                       const struct relocation_terms *terms, bool execute_only)
{
    bool from_thumb = type->field != &arm_branch;
    bool only_thumb = from_thumb && processor->is_microcontroller;
    bool to_thumb = terms->thumb || only_thumb;
    bool can_exchange = type->branch == BRANCH_CALL && processor->has_blx;
    bool state_is_right = to_thumb == from_thumb || !terms->is_function || can_exchange;
    int32_t distance = (int32_t)(terms->symbol + (uint32_t)terms->addend - terms->place);
    if (state_is_right && is_near(processor, type, distance))
        return (struct veneer_choice){0};

    /* The PC reads two instructions ahead, and the usual addend takes that back. */
    if (terms->is_undefined_weak || terms->addend != (from_thumb ? -4 : -8))
        return (struct veneer_choice){0};

    struct veneer_choice choice = {.name_suffix = "_veneer"};
    if (terms->is_function && to_thumb != from_thumb)
        choice.name_suffix = from_thumb ? "_from_thumb" : "_from_arm";
    if (only_thumb)
        choice.type = thumb_only_veneer(processor, execute_only);
    else if (!from_thumb || can_exchange)
        choice.type = arm_state_veneer(processor, to_thumb);
    else
        choice.type = switching_veneer(processor, to_thumb, distance);
    return choice;
}

void arm_write_veneer(const struct processor *processor, const struct veneer_type *type,
                      uint8_t *bytes, uint32_t address, uint32_t destination)
{
    const struct veneer_code *code = type->code;
    enum byte_order order = processor->order;
    uint8_t *at = bytes, *last = bytes + type->size - 4;
    for (size_t i = 0; i < COUNT_OF(code->thumb) && code->thumb[i]; i++, at += 2)
        store16(at, order, code->thumb[i]);
    for (size_t i = 0; i < COUNT_OF(code->arm) && code->arm[i]; i++, at += 4)
        store32(at, order, code->arm[i]);

    /* A microcontroller faults on a jump to an even address, whatever the symbol's type. */
    if (processor->is_microcontroller && type->starts_in_thumb)
        destination |= 1;

    switch (code->operand) {
    case ADDRESS: store32(last, order, destination); break;
    case DISTANCE: store32(last, order, destination - (address + code->pc_offset)); break;
    case BRANCH: arm_branch.write(last, order, destination - (address + 4 + 8)); break;
    case MOVW_MOVT:
        thumb_movw.write(bytes, order, destination);
        thumb_movw.write(bytes + 4, order, destination >> 16);
        break;
    }
}
