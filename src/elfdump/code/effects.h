/* What an ARM instruction does to the stack pointer, and to the few facts about other registers
 * that are needed to tell: a large frame is made with `ldr r4, =-1200` and then `add sp, r4`.
 */
#ifndef ELFDUMP_EFFECTS_H
#define ELFDUMP_EFFECTS_H

#include "elfdump/code/listing.h"

enum { REGISTER_SP = 13, REGISTER_LR, REGISTER_PC, REGISTER_COUNT };

struct known {
    enum {
        HOLDS_ANYTHING,
        HOLDS_CONSTANT,
        HOLDS_POPPED,       /* it came off the stack: Thumb code may return through it */
        HOLDS_TABLE_ENTRY,  /* an entry or its address: a switch may jump through it */
        HOLDS_EARLIER_STACK /* made from a stack pointer that this function had */
    } kind;
    uint32_t value; /* the constant, or how deep in the stack it points at most */
};

struct registers {
    struct known all[REGISTER_COUNT];
};

struct stack_effect {
    enum {
        STACK_MOVES,    /* down by `bytes`, which may be 0 or negative */
        STACK_RESTORED, /* back up, from a frame pointer */
        STACK_IS_SET,   /* to a fixed address, as start-up code does */
        STACK_UNKNOWN,
    } kind;
    int64_t bytes;
};

/* `registers` must hold the present depth for SP, and is updated. */
struct stack_effect effect_of(const struct listing *listing, const struct instruction *instruction,
                              struct registers *registers);

/* Where a call or jump through a pointer gets that pointer from. */
struct known pointer_of(const struct listing *listing, const struct instruction *instruction,
                        const struct registers *registers);

#endif
