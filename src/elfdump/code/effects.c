/* The operands are read from Capstone's text. That is the same for Thumb and ARM code, and far
 * shorter than a second decoder. */
#include "elfdump/code/effects.h"

enum { MOST_OPERANDS = 4 };

static const struct known anything = {HOLDS_ANYTHING};

/* -1 if the text does not start with a core register. */
static int register_in(const char *text)
{
    if (text[0] == 'r' && text[1] >= '0' && text[1] <= '9')
        return (int)strtol(text + 1, NULL, 10) % REGISTER_COUNT;
    return text_starts_with(text, "sp")   ? REGISTER_SP
           : text_starts_with(text, "lr") ? REGISTER_LR
           : text_starts_with(text, "pc") ? REGISTER_PC
                                          : -1;
}

static int split_operands(const char *text, const char *operands[MOST_OPERANDS])
{
    int count = 0;
    for (; text && count < MOST_OPERANDS; count++) {
        operands[count] = text + (count ? 2 : 0);
        text = strchr(operands[count], ',');
    }
    return count;
}

static struct known constant(uint32_t value)
{
    return (struct known){HOLDS_CONSTANT, value};
}

static struct known lowered(struct known pointer, uint32_t bytes)
{
    return (struct known){HOLDS_EARLIER_STACK, pointer.value + bytes};
}

/* Clearing the low bits of a pointer lowers it by at most their mask. */
static struct known aligned(struct known pointer, uint32_t mask)
{
    bool is_low_bits = mask >= 3 && mask <= UINT16_MAX && !(mask & (mask + 1));
    return pointer.kind == HOLDS_EARLIER_STACK && is_low_bits
               ? (struct known){HOLDS_EARLIER_STACK, (pointer.value + mask) & ~3U}
               : anything;
}

static struct known value_of(const char *operand, const struct registers *registers)
{
    int number = register_in(operand);
    if (operand[0] == '#')
        return constant(strtoll(operand + 1, NULL, 0));
    return number < 0 ? anything : registers->all[number];
}

static struct known loaded_value(const struct listing *listing,
                                 const struct instruction *instruction,
                                 const struct registers *registers)
{
    const struct section *section = listing->section;
    uint64_t offset = instruction->target - section->header.sh_addr;
    if (instruction->reference == REFERS_LITERAL && offset < section->contents.size &&
        section->contents.size - offset >= 4)
        return constant(load32(section->contents.data + offset, listing->file->order));
    const char *address = strchr(instruction->operands, '[');
    bool is_indexed = address && (strstr(address, ", r") ||
                                  value_of(address + 1, registers).kind == HOLDS_TABLE_ENTRY);
    return is_indexed ? (struct known){HOLDS_TABLE_ENTRY} : anything;
}

/* What the instruction leaves in its first operand. */
static struct known result_of(const struct listing *listing, const struct instruction *instruction,
                              const struct registers *registers)
{
    const char *operands[MOST_OPERANDS];
    int count = split_operands(instruction->operands, operands);
    if (instruction->id == ARM_INS_LDR)
        return loaded_value(listing, instruction, registers);
    if (count < 2 || count > 3)
        return anything;
    struct known left = value_of(operands[count - 2], registers),
                 right = value_of(operands[count - 1], registers);
    bool are_constant = left.kind == HOLDS_CONSTANT && right.kind == HOLDS_CONSTANT;
    bool is_in_stack = left.kind == HOLDS_EARLIER_STACK && right.kind == HOLDS_CONSTANT;
    switch (instruction->id) {
    case ARM_INS_BIC: return is_in_stack ? aligned(left, right.value) : anything;
    case ARM_INS_BFC:
        return are_constant && left.value == 0 && right.value < 32
                   ? aligned(value_of(operands[0], registers), (1U << right.value) - 1)
                   : anything;
    case ARM_INS_MOV:
    case ARM_INS_MOVW: return count == 2 ? right : anything;
    case ARM_INS_MOVT:
        return are_constant ? constant(right.value << 16 | (left.value & 0xffff)) : anything;
    case ARM_INS_LSL:
        return are_constant && right.value < 32 ? constant(left.value << right.value) : anything;
    case ARM_INS_RSB: return are_constant ? constant(right.value - left.value) : anything;
    case ARM_INS_ADD:
    case ARM_INS_ADDW:
        if (are_constant)
            return constant(left.value + right.value);
        if ((left.kind == HOLDS_CONSTANT && right.kind == HOLDS_ANYTHING) ||
            (left.kind == HOLDS_ANYTHING && right.kind == HOLDS_CONSTANT &&
             operands[count - 1][0] != '#'))
            return (struct known){HOLDS_TABLE_ENTRY};
        return is_in_stack ? lowered(left, -right.value) : anything;
    case ARM_INS_SUB:
    case ARM_INS_SUBW:
        if (are_constant)
            return constant(left.value - right.value);
        return is_in_stack ? lowered(left, right.value) : anything;
    default: return anything;
    }
}

struct known pointer_of(const struct listing *listing, const struct instruction *instruction,
                        const struct registers *registers)
{
    if (text_starts_with(instruction->operands, "pc, "))
        return result_of(listing, instruction, registers);
    return value_of(instruction->operands, registers);
}

static int64_t list_bytes(const char *list)
{
    int64_t count = 1;
    for (const char *at = list; (at = strchr(at, ',')); at++)
        count++;
    return count * (list[1] == 'd' ? 8 : 4);
}

/* push and pop, and the loads and stores that write their address back to the stack pointer. */
static int64_t pushed_bytes(const struct instruction *instruction)
{
    const char *operands = instruction->operands, *list = strchr(operands, '{'),
               *name = instruction->mnemonic;
    const char *address = strstr(operands, "[sp");
    if (list && (instruction->id == ARM_INS_PUSH || instruction->id == ARM_INS_VPUSH))
        return list_bytes(list);
    if (list && (instruction->id == ARM_INS_POP || instruction->id == ARM_INS_VPOP))
        return -list_bytes(list);
    if (list && text_starts_with(operands, "sp!"))
        return strstr(name, "db") || strstr(name, "da") ? list_bytes(list) : -list_bytes(list);
    if (address && strchr(address, '#') &&
        (strchr(address, '!') || text_starts_with(address, "[sp], ")))
        return -strtoll(strchr(address, '#') + 1, NULL, 0);
    return 0;
}

static struct stack_effect effect_of_write(const struct instruction *instruction,
                                           struct known result, const struct registers *registers)
{
    const char *operands[MOST_OPERANDS];
    int count = split_operands(instruction->operands, operands);
    unsigned id = instruction->id;
    bool subtracts = id == ARM_INS_SUB || id == ARM_INS_SUBW;
    if (subtracts || id == ARM_INS_ADD || id == ARM_INS_ADDW) {
        struct known amount = count >= 2 ? value_of(operands[count - 1], registers) : anything;
        if (count <= 3 && amount.kind == HOLDS_CONSTANT &&
            register_in(operands[count - 2]) == REGISTER_SP)
            return (struct stack_effect){STACK_MOVES,
                                         (subtracts ? 1 : -1) * (int64_t)(int32_t)amount.value};
    }
    /* Clang makes room for alloca with `mov r0, sp; subs r0, #32; mov sp, r0`. */
    int64_t growth = (int64_t)(int32_t)result.value - registers->all[REGISTER_SP].value;
    if (result.kind == HOLDS_EARLIER_STACK && growth > 0)
        return (struct stack_effect){STACK_MOVES, growth};
    return (struct stack_effect){result.kind == HOLDS_CONSTANT        ? STACK_IS_SET
                                 : result.kind == HOLDS_EARLIER_STACK ? STACK_RESTORED
                                                                      : STACK_UNKNOWN};
}

static bool writes_first_operand(const struct instruction *instruction)
{
    const char *name = instruction->mnemonic;
    unsigned id = instruction->id;
    return instruction->flow == FLOW_ON && !strchr(instruction->operands, '{') &&
           (!text_starts_with(name, "str") || text_starts_with(name, "strex")) &&
           id != ARM_INS_CMP && id != ARM_INS_CMN && id != ARM_INS_TST && id != ARM_INS_TEQ &&
           !text_starts_with(name, "vl");
}

/* Forgets every register that the instruction names, for one that may write several. */
static void forget_operands(const struct instruction *instruction, struct registers *registers)
{
    struct known now = instruction->id == ARM_INS_POP ? (struct known){HOLDS_POPPED} : anything;
    for (const char *at = instruction->operands; *at; at += strcspn(at, " ")) {
        at += strspn(at, " {[");
        int number = register_in(at);
        if (number >= 0 &&
            (registers->all[number].kind != HOLDS_EARLIER_STACK || instruction->id == ARM_INS_POP))
            registers->all[number] = now;
    }
}

struct stack_effect effect_of(const struct listing *listing, const struct instruction *instruction,
                              struct registers *registers)
{
    struct stack_effect effect = {STACK_MOVES, pushed_bytes(instruction)};
    int written = writes_first_operand(instruction) ? register_in(instruction->operands) : -1;
    struct known result = written < 0 || instruction->is_conditional
                              ? anything
                              : result_of(listing, instruction, registers);
    if (written == REGISTER_SP)
        effect = effect_of_write(instruction, result, registers);

    bool is_simple = result.kind != HOLDS_ANYTHING && !strchr(instruction->operands, '!');
    if (!is_simple && written != REGISTER_SP && instruction->id != ARM_INS_PUSH)
        forget_operands(instruction, registers);
    if (written >= 0)
        registers->all[written] = result;
    if (instruction->flow == FLOW_CALL || instruction->flow == FLOW_CALL_POINTER) {
        memset(registers->all, 0, 4 * sizeof *registers->all); /* a callee may change r0 to r3 */
        registers->all[12] = registers->all[REGISTER_LR] = anything;
    }
    return effect;
}
