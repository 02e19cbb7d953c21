/* From bytes to one instruction. Capstone does the decoding; arm.c and m68k.c keep from it what it
 * would misread, and work out where each instruction leads.
 */
#ifndef ELFDUMP_DECODER_H
#define ELFDUMP_DECODER_H

#include <capstone/capstone.h>

#include "elfdump/file/elf_file.h"
#include "support/name_table.h"

/* The letters are those of ARM's mapping symbols. */
enum code_state { STATE_DATA = 'd', STATE_THUMB = 't', STATE_ARM = 'a', STATE_M68K = 'm' };

enum flow {
    FLOW_ON, /* to the next instruction */
    FLOW_JUMP,
    FLOW_CALL,
    FLOW_JUMP_POINTER,
    FLOW_CALL_POINTER,
    FLOW_SWITCH, /* through a table, to somewhere in the same function */
    FLOW_RETURN, /* or any other end of the road */
};

enum reference {
    REFERS_NOWHERE,
    REFERS_BRANCH,  /* `target` is the last operand, and is left out of `operands` */
    REFERS_LITERAL, /* it loads the word at `target` */
    REFERS_PLACE,   /* it works out the address `target`, or loads something else from it */
};

struct instruction {
    uint64_t address;
    const uint8_t *bytes;
    uint32_t size;
    enum code_state state;
    const char *mnemonic; /* NULL if it cannot be decoded */
    const char *operands;
    const char *remark; /* may be NULL */
    unsigned id;        /* Capstone's number for the operation; 0 if it has none */
    enum flow flow;
    bool is_conditional;
    enum reference reference;
    uint64_t target;
};

struct decoder {
    enum byte_order order; /* of instructions, which under BE8 is not that of the data */
    bool is_microcontroller, has_mve, is_coldfire;
    uint8_t it_state;          /* the condition and mask of the open IT block, or 0 */
    struct name_table seen[2]; /* Thumb and ARM encodings that were decoded before */
    struct engine {
        csh handle;
        cs_insn *result;
    } engines[4]; /* one for each Capstone mode, opened on first use */
};

struct decoder *decoder_open(const struct elf_file *file);
void decoder_close(struct decoder *decoder);

/* `instruction` comes with its address, bytes and state, and with the size that it may not pass.
 * It leaves with its real size, even if it cannot be decoded. */
void decode_arm(struct decoder *decoder, struct instruction *instruction);
void decode_m68k(struct decoder *decoder, struct instruction *instruction);

/* For those two. Fills in size, id and text; false if Capstone knows no such instruction. */
bool decoder_ask_capstone(struct engine *engine, cs_arch architecture, cs_mode mode,
                          struct instruction *instruction);

/* For arm.c, from armv8m.c: true if the encoding is not for Capstone to decode. */
bool decode_armv8m(const struct decoder *decoder, uint32_t encoding,
                   struct instruction *instruction);

extern const char arm_conditions[16][3];

#endif
