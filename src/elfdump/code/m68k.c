/* 68000 and ColdFire instructions.
 *
 * Capstone knows the 68000 family but not ColdFire, which gave old opcodes new meanings: its
 * `ff1` is the 68020's `cmp2`, and two bytes shorter. A wrong instruction would mislead more than
 * none, so these are shown as data, at their true length and with their name beside them.
 */
#include "elfdump/code/decoder.h"

static const struct coldfire_form {
    const char *name;
    uint16_t mask, match;
    uint8_t size;           /* without the words of its effective address */
    uint8_t immediate_size; /* 0 if its low six bits are no effective address */
} coldfire_forms[] = {
    {"bitrev", 0xfff8, 0x00c0, 2},
    {"byterev", 0xfff8, 0x02c0, 2},
    {"ff1", 0xfff8, 0x04c0, 2},
    {"halt", 0xffff, 0x4ac8, 2},
    {"pulse", 0xffff, 0x4acc, 2},
    {"sats", 0xfff8, 0x4c80, 2},
    {"movec", 0xfffe, 0x4e7a, 4}, /* its control registers have other names */
    {"tpf.w", 0xffff, 0x51fa, 4},
    {"tpf.l", 0xffff, 0x51fb, 6},
    {"tpf", 0xffff, 0x51fc, 2},
    {"mvs.b", 0xf1c0, 0x7100, 2, 2},
    {"mvs.w", 0xf1c0, 0x7140, 2, 2},
    {"mvz.b", 0xf1c0, 0x7180, 2, 2},
    {"mvz.w", 0xf1c0, 0x71c0, 2, 2},
    {"mov3q", 0xf1c0, 0xa140, 2, 4},
    {"move to or from the MAC unit", 0xf100, 0xa100, 2, 4},
    {"mac or msac", 0xf100, 0xa000, 4, 4},
    {"floating-point branch", 0xffc0, 0xf280, 4},
    {"floating-point branch", 0xffc0, 0xf2c0, 6},
    {"floating-point instruction", 0xffc0, 0xf200, 4, 4},
    {"fsave or frestore", 0xff80, 0xf300, 2, 4},
    {"cpushl or intouch", 0xff38, 0xf428, 2},
    {"wdebug", 0xffc0, 0xfbc0, 4, 4},
    {"wddata", 0xff00, 0xfb00, 2, 4},
    {"coprocessor instruction", 0xfc00, 0xfc00, 4, 4},
    {"line-F opcode", 0xf000, 0xf000, 2},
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
    static const struct coldfire_form remainder = {"rems or remu", 0xffc0, 0x4c40, 4, 4};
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
