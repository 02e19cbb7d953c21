/* 68000 and ColdFire instructions.
 *
 * Capstone knows the 68000 family but not ColdFire, which gave old opcodes new meanings: its
 * `ff1` is the 68020's `cmp2`, and two bytes shorter. A wrong instruction would mislead more than
 * none, so these are shown as data, at their true length and with their name beside them.
 */
#include "elfdump/code/decoder.h"

static const struct coldfire_form {
    uint16_t mask, match;
    const char *name;
    uint8_t size;           /* without the words of its effective address */
    uint8_t immediate_size; /* 0 if its low six bits are no effective address */
} coldfire_forms[] = {
    {0xfff8, 0x00c0, "bitrev", 2},
    {0xfff8, 0x02c0, "byterev", 2},
    {0xfff8, 0x04c0, "ff1", 2},
    {0xffff, 0x4ac8, "halt", 2},
    {0xffff, 0x4acc, "pulse", 2},
    {0xfff8, 0x4c80, "sats", 2},
    {0xfffe, 0x4e7a, "movec", 4}, /* its control registers have other names */
    {0xffff, 0x51fa, "tpf.w", 4},
    {0xffff, 0x51fb, "tpf.l", 6},
    {0xffff, 0x51fc, "tpf", 2},
    {0xf1c0, 0x7100, "mvs.b", 2, 2},
    {0xf1c0, 0x7140, "mvs.w", 2, 2},
    {0xf1c0, 0x7180, "mvz.b", 2, 2},
    {0xf1c0, 0x71c0, "mvz.w", 2, 2},
    {0xf1c0, 0xa140, "mov3q", 2, 4},
    {0xf100, 0xa100, "move to or from the MAC unit", 2, 4},
    {0xf100, 0xa000, "mac or msac", 4, 4},
    {0xffc0, 0xf280, "floating-point branch", 4},
    {0xffc0, 0xf2c0, "floating-point branch", 6},
    {0xffc0, 0xf200, "floating-point instruction", 4, 4},
    {0xff80, 0xf300, "fsave or frestore", 2, 4},
    {0xff38, 0xf428, "cpushl or intouch", 2},
    {0xffc0, 0xfbc0, "wdebug", 4, 4},
    {0xff00, 0xfb00, "wddata", 2, 4},
    {0xfc00, 0xfc00, "coprocessor instruction", 4, 4},
    {0xf000, 0xf000, "line-F opcode", 2},
};

/* The bytes that follow for an effective address: three bits of mode, three of register. */
static uint32_t extension_size(uint16_t opcode, uint32_t immediate_size)
{
    unsigned mode = opcode >> 3 & 7, number = opcode & 7;
    if (!immediate_size || mode < 5)
        return 0;
    return mode < 7 ? 2 : number == 1 ? 4 : number == 4 ? immediate_size : 2;
}

static bool is_coldfire_only(uint16_t opcode, struct instruction *instruction)
{
    static const struct coldfire_form remainder = {0xffc0, 0x4c40, "rems or remu", 4, 4};
    const struct coldfire_form *found = NULL;
    for (size_t i = 0; i < COUNT_OF(coldfire_forms) && !found; i++) {
        if ((opcode & coldfire_forms[i].mask) == coldfire_forms[i].match)
            found = &coldfire_forms[i];
    }
    /* A long division that names two registers gives only the remainder. */
    if ((opcode & remainder.mask) == remainder.match && instruction->size >= 4 &&
        (instruction->bytes[2] >> 4 & 7) != (instruction->bytes[3] & 7))
        found = &remainder;
    if (!found)
        return false;
    uint32_t size = found->size + extension_size(opcode, found->immediate_size);
    instruction->size = size <= instruction->size ? size : 2;
    instruction->remark = text_format("ColdFire %s", found->name);
    return true;
}

static void branch_to(struct instruction *instruction, bool is_call, uint32_t target)
{
    instruction->flow = is_call ? FLOW_CALL : FLOW_JUMP;
    instruction->reference = REFERS_BRANCH;
    instruction->target = target;
    instruction->operands = "";
}

/* The last word or two of the instruction, as a number with its sign. */
static uint32_t last_field(const struct instruction *instruction)
{
    const uint8_t *bytes = instruction->bytes;
    return instruction->size == 6   ? load32(bytes + 2, ORDER_BIG)
           : instruction->size == 4 ? (uint32_t)sign_extend(load16(bytes + 2, ORDER_BIG), 16)
                                    : (uint32_t)sign_extend(bytes[1], 8);
}

static void find_reference(uint16_t opcode, struct instruction *instruction)
{
    uint32_t pc = instruction->address + 2;
    unsigned address_mode = opcode & 0x3f;
    bool is_jump_or_call = (opcode & 0xff80) == 0x4e80, is_jsr = !(opcode & 0x40);
    const char *long_address = strstr(instruction->operands, ".l");
    if (opcode >> 12 == 6) {
        branch_to(instruction, opcode >> 8 == 0x61, pc + last_field(instruction));
    } else if (opcode == 0x4efb && instruction->size == 4 && instruction->bytes[3] == 2) {
        instruction->flow = FLOW_SWITCH; /* jmp 2(pc, index) */
    } else if (is_jump_or_call && address_mode >= 0x38 && address_mode <= 0x3a) {
        branch_to(instruction, is_jsr, (address_mode == 0x3a ? pc : 0) + last_field(instruction));
    } else if (instruction->size == 6 && (long_address || strstr(instruction->operands, "#$")) &&
               (address_mode == 0x39 || address_mode == 0x3c || (opcode & 0xcfc0) == 0x03c0)) {
        instruction->reference = REFERS_PLACE;
        instruction->target = last_field(instruction);
    }
}

/* Two instructions of the 68000 itself that Capstone 4 gets wrong: sbcd and roxr.b of registers. */
static bool is_misread(uint16_t opcode)
{
    return (opcode & 0xf1f8) == 0x8108 || (opcode & 0xf1f8) == 0xe030;
}

void decode_m68k(struct decoder *decoder, struct instruction *instruction)
{
    uint16_t opcode = load16(instruction->bytes, ORDER_BIG);
    if (decoder->is_coldfire && is_coldfire_only(opcode, instruction))
        return;
    if (is_misread(opcode) ||
        !decoder_ask_capstone(&decoder->engines[0], CS_ARCH_M68K,
                              CS_MODE_BIG_ENDIAN | CS_MODE_M68K_040, instruction) ||
        instruction->id == M68K_INS_INVALID) {
        instruction->mnemonic = NULL;
        instruction->size = 2;
    } else if (strstr(instruction->operands, "invalid")) {
        instruction->mnemonic = NULL;
    } else {
        find_reference(opcode, instruction);
    }
}
