/* Thumb and ARM instructions.
 *
 * A program uses the same few thousand encodings over and over, so each is decoded once, as if it
 * stood at ORIGIN and outside any IT block. What depends on its real place is added afterwards.
 */
#include "elfdump/code/decoder.h"

enum { ORIGIN = 0x40000000 }; /* no branch reaches past either end of memory from here */

const char arm_conditions[16][3] = {"eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc",
                                    "hi", "ls", "ge", "lt", "gt", "le", "al", "nv"};

/* IT makes up to four instructions conditional. Each bit of its mask, down to the last 1, says
 * whether another follows on the same condition ("then") or on the opposite ("else"). */
static bool is_if_then(uint32_t encoding)
{
    return encoding >> 8 == 0xbf && encoding & 15;
}

static void decode_if_then(uint32_t encoding, struct instruction *instruction)
{
    char *mnemonic = arena_allocate(sizeof "itttt"), *end = stpcpy(mnemonic, "it");
    for (unsigned mask = encoding; mask & 7; mask <<= 1)
        *end++ = (mask >> 3 & 1) == (encoding >> 4 & 1) ? 't' : 'e';
    instruction->mnemonic = mnemonic;
    instruction->operands = arm_conditions[encoding >> 4 & 15];
}

/* The short arithmetic instructions set the flags only outside an IT block: adds, but addeq. */
static void apply_if_then(struct decoder *decoder, uint32_t encoding,
                          struct instruction *instruction)
{
    const char *name = instruction->mnemonic;
    if (name) {
        size_t stem = strcspn(name, "."),
               kept = stem - (encoding < 0x4400 && name[stem - 1] == 's');
        char *mnemonic = arena_allocate(strlen(name) + 3);
        stpcpy(stpcpy(mempcpy(mnemonic, name, kept), arm_conditions[decoder->it_state >> 4]),
               name + stem);
        instruction->mnemonic = mnemonic;
    }
    instruction->is_conditional = true;
    uint8_t state = decoder->it_state;
    decoder->it_state = state & 7 ? (state & 0xe0) | (state << 1 & 0x1f) : 0;
}

/* Capstone prints a branch's target as its last operand: "r0, #0x1234". */
static void find_branch(struct instruction *instruction, enum flow flow)
{
    const char *number = strchr(instruction->operands, '#');
    if (!number) {
        instruction->flow = FLOW_CALL_POINTER;
        return;
    }
    instruction->flow = flow;
    instruction->reference = REFERS_BRANCH;
    instruction->target = strtoul(number + 1, NULL, 0);
    instruction->operands = text_copy(instruction->operands, number - instruction->operands);
}

/* The PC reads as two instructions ahead. */
static void find_literal(struct instruction *instruction)
{
    const char *operands = instruction->operands, *number = strchr(operands, '#');
    unsigned id = instruction->id;
    bool adds = id == ARM_INS_ADD || id == ARM_INS_ADDW,
         subtracts = id == ARM_INS_SUB || id == ARM_INS_SUBW;
    if (!strstr(operands, "[pc, #") && !strstr(operands, "[pc]") && id != ARM_INS_ADR &&
        !((adds || subtracts) && strstr(operands, ", pc, #")))
        return;
    long offset = number ? strtol(number + 1, NULL, 0) : 0;
    instruction->target =
        ORIGIN + (instruction->state == STATE_THUMB ? 4 : 8) + (subtracts ? -offset : offset);
    bool loads_word = id == ARM_INS_LDR || (id == ARM_INS_VLDR && operands[0] == 's');
    instruction->reference = loads_word ? REFERS_LITERAL : REFERS_PLACE;
}

static enum flow flow_of_write_to_pc(const struct instruction *instruction)
{
    const char *source = instruction->operands + strlen("pc, ");
    if (text_starts_with(source, "lr") || text_starts_with(source, "[sp"))
        return FLOW_RETURN;
    bool is_indexed = instruction->id == ARM_INS_LDR && strstr(source, "lsl #2");
    return is_indexed || instruction->id == ARM_INS_ADD ? FLOW_SWITCH : FLOW_JUMP_POINTER;
}

static void find_flow(struct instruction *instruction)
{
    const char *operands = instruction->operands;
    switch (instruction->id) {
    case ARM_INS_B:
    case ARM_INS_CBZ:
    case ARM_INS_CBNZ:
        find_branch(instruction, FLOW_JUMP);
        instruction->is_conditional = strcspn(instruction->mnemonic, ".") > 1;
        return;
    case ARM_INS_BL:
    case ARM_INS_BLX: find_branch(instruction, FLOW_CALL); return;
    case ARM_INS_BX: /* bx pc only goes on in ARM state */
        instruction->flow = text_equal(operands, "lr")   ? FLOW_RETURN
                            : text_equal(operands, "pc") ? FLOW_ON
                                                         : FLOW_JUMP_POINTER;
        return;
    case ARM_INS_TBB:
    case ARM_INS_TBH: instruction->flow = FLOW_SWITCH; return;
    case ARM_INS_TRAP:
    case ARM_INS_UDF: instruction->flow = FLOW_RETURN; return;
    default: break;
    }
    find_literal(instruction);
    if (text_starts_with(operands, "pc, ") && !text_starts_with(instruction->mnemonic, "st"))
        instruction->flow = flow_of_write_to_pc(instruction);
    else if (strstr(operands, "pc}") &&
             (instruction->id == ARM_INS_POP || text_starts_with(instruction->mnemonic, "ldm")))
        instruction->flow = FLOW_RETURN;
}

/* ARMv8 mode knows the newer instructions. But it has dropped a few of the older, and it takes some
 * Thumb calls for vector arithmetic, so it is asked first only about floating point. */
static bool ask_capstone(struct decoder *decoder, uint32_t encoding,
                         struct instruction *instruction)
{
    bool is_thumb = instruction->state == STATE_THUMB;
    cs_mode mode = (is_thumb ? CS_MODE_THUMB : CS_MODE_ARM) |
                   (is_thumb && decoder->is_microcontroller ? CS_MODE_MCLASS : 0) |
                   (decoder->order == ORDER_BIG ? CS_MODE_BIG_ENDIAN : 0);
    bool is_newer = encoding >> 25 == 0x7f && (encoding >> 9 & 7) == 5;
    for (int tries = 0; tries < 2; tries++, is_newer = !is_newer) {
        if (decoder_ask_capstone(&decoder->engines[2 * is_thumb + is_newer], CS_ARCH_ARM,
                                 mode | (is_newer ? CS_MODE_V8 : 0), instruction))
            return true;
    }
    return false;
}

static struct instruction *decode_at_origin(struct decoder *decoder, uint32_t encoding,
                                            const struct instruction *original)
{
    struct instruction *instruction = arena_copy(original, sizeof *original);
    instruction->address = ORIGIN;
    bool is_thumb = instruction->state == STATE_THUMB;
    if (is_thumb && is_if_then(encoding))
        decode_if_then(encoding, instruction);
    else if (!(is_thumb && decode_armv8m(decoder, encoding, instruction)) &&
             ask_capstone(decoder, encoding, instruction))
        find_flow(instruction);
    instruction->is_conditional |= !is_thumb && encoding >> 28 < 14;
    return instruction;
}

void decode_arm(struct decoder *decoder, struct instruction *instruction)
{
    const uint8_t *bytes = instruction->bytes;
    bool is_thumb = instruction->state == STATE_THUMB;
    uint32_t encoding = load16(bytes, decoder->order);
    uint32_t size = is_thumb && encoding < 0xe800 ? 2 : 4;
    if (size > instruction->size) {
        instruction->size = 2;
        return;
    }
    instruction->size = size;
    if (size == 4)
        encoding = is_thumb ? encoding << 16 | load16(bytes + 2, decoder->order)
                            : load32(bytes, decoder->order);

    void **seen = name_table_place_bytes(&decoder->seen[!is_thumb], bytes, size);
    if (!*seen)
        *seen = decode_at_origin(decoder, encoding, instruction);
    uint64_t address = instruction->address;
    *instruction = *(struct instruction *)*seen;
    instruction->address = address;
    instruction->bytes = bytes;

    /* All but a branch within Thumb code count from a word boundary. */
    bool is_aligned = instruction->reference != REFERS_BRANCH || instruction->id == ARM_INS_BLX;
    instruction->target =
        (uint32_t)(instruction->target - ORIGIN + (is_aligned ? address & ~3U : address));
    if (is_thumb && is_if_then(encoding))
        decoder->it_state = encoding & 0xff;
    else if (decoder->it_state)
        apply_if_then(decoder, encoding, instruction);
}
