/* How much stack does one function take, and whom does it call?
 *
 * The function is read from top to bottom, keeping count of its depth. The call-frame information
 * gives the depth where it can; elsewhere each push and each subtraction from SP is added up.
 * Whatever cannot be followed is recorded as a doubt, and never guessed.
 */
#include "elfdump/code/call_graph.h"
#include "elfdump/code/effects.h"
#include "elfdump/code/frame_information.h"

/* What is known about one halfword of the function. */
struct spot {
    bool is_joined; /* a branch leads here */
    bool has_depth;
    uint32_t depth;
};

struct reader {
    const struct call_graph *graph;
    struct frame_information *information;
    struct listing listing;
    VECTOR(struct spot) spots;

    struct function *function;
    struct registers registers;
    int64_t depth;
    bool has_switch; /* whose cases are joined by branches that cannot be seen */
    bool runs_on;    /* the instruction before can be followed by this one */
    bool ends_in_call;
};

/* NULL outside the function. */
static struct spot *spot_at(const struct reader *reader, uint64_t address)
{
    const struct function *function = reader->function;
    return address >= function->start && address < function->end
               ? &reader->spots.items[(address - function->start) / 2]
               : NULL;
}

static void find_joins(struct reader *reader)
{
    const struct function *function = reader->function;
    reader->spots.count = 0;
    for (uint64_t at = function->start; at < function->end; at += 2)
        VECTOR_PUSH(&reader->spots, (struct spot){0});
    reader->has_switch = false;
    listing_seek(&reader->listing, function->start, function->end);
    for (struct instruction instruction; listing_next(&reader->listing, &instruction);) {
        if (instruction.reference == REFERS_BRANCH && spot_at(reader, instruction.target))
            spot_at(reader, instruction.target)->is_joined = true;
        reader->has_switch |= instruction.flow == FLOW_SWITCH;
    }
}

/* newlib's strcmp keeps a few instructions in front of its own symbol. Such code is harmless if it
 * runs straight to a return without a word about the stack. */
static bool is_plain_exit(const struct reader *reader, uint64_t target)
{
    const struct function *function = reader->function;
    struct listing listing = reader->listing;
    if (target >= function->start || target < function->section->header.sh_addr)
        return false;
    uint8_t it_state = listing.decoder->it_state;
    struct instruction instruction = {0};
    listing_seek(&listing, target, function->start);
    while (listing_next(&listing, &instruction) && instruction.mnemonic &&
           instruction.flow == FLOW_ON && !strstr(instruction.operands, "sp") &&
           !strchr(instruction.operands, '{'))
        continue;
    listing.decoder->it_state = it_state;
    return instruction.flow == FLOW_RETURN && !instruction.is_conditional;
}

static void add_call(struct reader *reader, uint64_t target, bool is_jump)
{
    struct function *callee = call_graph_find(reader->graph, target);
    if (callee)
        VECTOR_PUSH(&reader->function->calls, (struct call){callee, is_jump, reader->depth});
    else if (!is_plain_exit(reader, target))
        reader->function->own_doubts |= DOUBT_OUTSIDE;
}

/* Thumb code also uses BL for a long jump inside a function. Only one to its start recurses. */
static void follow_branch(struct reader *reader, const struct instruction *instruction,
                          uint64_t target, bool is_jump)
{
    struct spot *spot = spot_at(reader, target);
    uint32_t told;
    if (!spot || (!is_jump && target == reader->function->start)) {
        add_call(reader, target, is_jump);
    } else if (target > instruction->address) {
        spot->depth = spot->has_depth && spot->depth > reader->depth ? spot->depth : reader->depth;
        spot->has_depth = true;
    } else if (is_jump && spot->has_depth && reader->depth > spot->depth &&
               !frame_information_depth(reader->information, reader->function->start, target,
                                        &told)) {
        reader->function->own_doubts |= DOUBT_DYNAMIC; /* a loop that pushes, or calls alloca */
    }
}

static void follow_flow(struct reader *reader, const struct instruction *instruction)
{
    enum flow flow = instruction->flow;
    if (flow == FLOW_JUMP || flow == FLOW_CALL)
        follow_branch(reader, instruction, instruction->target, flow == FLOW_JUMP);
    if (flow != FLOW_JUMP_POINTER && flow != FLOW_CALL_POINTER)
        return;
    bool is_jump = flow == FLOW_JUMP_POINTER;
    struct known pointer = pointer_of(&reader->listing, instruction, &reader->registers);
    bool is_return = is_jump && pointer.kind == HOLDS_POPPED;
    bool is_switch = instruction->id == ARM_INS_MOV && pointer.kind == HOLDS_TABLE_ENTRY;
    reader->has_switch |= is_switch;
    if (pointer.kind == HOLDS_CONSTANT && !reader->has_switch)
        follow_branch(reader, instruction, pointer.value & ~1U, is_jump);
    else if (!is_return && !is_switch)
        reader->function->own_doubts |= DOUBT_POINTER;
}

static void set_depth(struct reader *reader, int64_t depth)
{
    reader->depth = depth < 0 ? 0 : depth > INT32_MAX ? INT32_MAX : depth;
    if (reader->depth > reader->function->frame)
        reader->function->frame = reader->depth;
}

/* Code that no known branch leads to is taken to be as deep as the function has been so far. */
static void arrive_at(struct reader *reader, uint64_t address)
{
    struct function *function = reader->function;
    struct spot *spot = spot_at(reader, address);
    if (!reader->runs_on)
        reader->depth = spot->has_depth ? spot->depth : function->frame;
    else if (spot->has_depth && spot->depth > reader->depth)
        reader->depth = spot->depth;
    for (int i = 0; (spot->is_joined || !reader->runs_on) && i < REGISTER_COUNT; i++) {
        if (reader->registers.all[i].kind != HOLDS_EARLIER_STACK)
            reader->registers.all[i].kind = HOLDS_ANYTHING;
    }
    /* Assembly code may push without saying so, so the larger of the two counts is believed. */
    uint32_t told;
    if (frame_information_depth(reader->information, function->start, address, &told)) {
        function->has_frame_information = true;
        if (told > reader->depth || (!reader->runs_on && !spot->has_depth && told))
            set_depth(reader, told);
    }
    *spot = (struct spot){spot->is_joined, true, reader->depth};
}

static void move_stack(struct reader *reader, const struct instruction *instruction)
{
    reader->registers.all[REGISTER_SP] = (struct known){HOLDS_EARLIER_STACK, reader->depth};
    struct stack_effect effect = effect_of(&reader->listing, instruction, &reader->registers);
    uint32_t told;
    if (effect.kind == STACK_MOVES && (effect.bytes > 0 || !instruction->is_conditional))
        set_depth(reader, reader->depth + effect.bytes);
    else if (effect.kind == STACK_IS_SET)
        reader->depth = 0;
    else if (effect.kind != STACK_MOVES &&
             frame_information_depth(reader->information, reader->function->start,
                                     instruction->address + instruction->size, &told))
        set_depth(reader, told);
    else if (effect.kind == STACK_UNKNOWN)
        reader->function->own_doubts |= DOUBT_DYNAMIC;
}

static bool is_padding(const struct instruction *instruction)
{
    return text_starts_with(instruction->mnemonic, "nop") ||
           text_equal(instruction->operands, "r8, r8") ||
           text_equal(instruction->operands, "r0, r0");
}

static void read_instruction(struct reader *reader, const struct instruction *instruction)
{
    if (!instruction->mnemonic) {
        reader->function->own_doubts |= DOUBT_UNDECODED;
        return;
    }
    if (is_padding(instruction) && !spot_at(reader, instruction->address)->is_joined)
        return;
    arrive_at(reader, instruction->address);
    follow_flow(reader, instruction);
    move_stack(reader, instruction);
    reader->function->uses_fpu |= instruction->mnemonic[0] == 'v';
    reader->ends_in_call = instruction->flow == FLOW_CALL || instruction->flow == FLOW_CALL_POINTER;
    reader->runs_on =
        instruction->flow == FLOW_ON || reader->ends_in_call || instruction->is_conditional;
}

static void measure(struct reader *reader, struct function *function)
{
    reader->function = function;
    find_joins(reader);
    reader->registers = (struct registers){0};
    reader->depth = 0;
    reader->runs_on = true;
    reader->ends_in_call = false;
    listing_seek(&reader->listing, function->start, function->end);
    for (struct instruction instruction; listing_next(&reader->listing, &instruction);) {
        if (instruction.state == STATE_DATA)
            reader->runs_on = false;
        else
            read_instruction(reader, &instruction);
    }
    /* Assembly code may run on into the next function. A compiler's last call does not return. */
    struct function *next = call_graph_find(reader->graph, function->end);
    if (reader->runs_on && next && !(reader->ends_in_call && function->symbol->size))
        add_call(reader, function->end, true);
}

void measure_functions(struct elf_file *file, struct call_graph *graph)
{
    struct reader reader = {graph, frame_information_open(file)};
    struct decoder *decoder = decoder_open(file);
    for (uint32_t i = 0; i < graph->functions.count; i++) {
        struct function *function = &graph->functions.items[i];
        if (reader.listing.section != function->section)
            reader.listing = listing_open(file, function->section, decoder);
        measure(&reader, function);
    }
    decoder_close(decoder);
    frame_information_close(reader.information);
}
