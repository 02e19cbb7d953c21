/* Can the core use the words in the vector table? */
#include "linker/check/boot.h"
#include "linker/check/chip.h"

/* The exceptions that lead to the same address as this slot; none if an earlier slot does. */
static string_vector exceptions_sharing(const struct inspection *inspection,
                                        struct vector_slot slot)
{
    const struct link *link = inspection->link;
    const struct vector_table *table = &inspection->table;
    uint32_t value = table_word(link, slot.part, slot.relocation);
    string_vector exceptions = {0};
    FOR_EACH (other, table->handlers) {
        if (table_word(link, other.part, other.relocation) != value)
            continue;
        if (other.number < slot.number)
            break;
        VECTOR_PUSH(&exceptions, link->processor.target->vector_name(other.number));
    }
    return exceptions;
}

static void report_bad_bit(struct inspection *inspection, struct vector_slot slot, uint32_t value)
{
    string_vector exceptions = exceptions_sharing(inspection, slot);
    if (!exceptions.count)
        return;
    uint32_t offset = value - slot.code->address;
    const struct definition *handler = definition_covering(inspection->facts, slot.code, offset);
    const char *name = file_symbol_name(slot.part->file, slot_symbol(inspection->link, slot));
    if (handler && (exceptions.count > 1 || text_equal(name, slot.code->name)))
        name = handler->name;
    struct diagnostic *message =
        boot_report(inspection, NOWHERE,
                    "the address of `%s' in the vector table is %s (0x%08x), so the core "
                    "will fault on %s",
                    name, value & 1 ? "odd" : "even", value, list_text(exceptions));
    point_at_definition(inspection->facts, message, slot.code, offset);
    if (value & 1) {
        diagnostic_cause(message, "instructions lie at even addresses, and an odd program counter "
                                  "is an address error");
        diagnostic_fix(message, "put `.balign 2' before %s, and add nothing to its address", name);
        return;
    }
    diagnostic_cause(message, "bit 0 of a vector must be 1, for Thumb code, and the linker sets it "
                              "only for a symbol that is marked as a Thumb function");
    if (handler && handler->type == STT_FUNC && text_equal(handler->name, name))
        diagnostic_fix(message, "build it as Thumb code: -mcpu and -mthumb, or `.thumb_func'");
    else
        diagnostic_fix(message, "put `.thumb_func' or `.type %s, %%function' before the label",
                       name);
}

static void check_lowest_bits(struct inspection *inspection, uint32_t wanted)
{
    const struct vector_table *table = &inspection->table;
    if (!table_is_linked(table) || inspection->link->processor.target->has_thumb_bit != wanted)
        return;
    FOR_EACH (slot, table->handlers) {
        uint32_t value = table_word(inspection->link, slot.part, slot.relocation);
        if ((value & 1) != wanted && slot.code && section_is_placed(slot.code))
            report_bad_bit(inspection, slot, value);
    }
}

void check_thumb_bit(struct inspection *inspection)
{
    check_lowest_bits(inspection, 1);
}

void check_odd_vector(struct inspection *inspection)
{
    check_lowest_bits(inspection, 0);
}

/* Slot 0. */
struct stack_top {
    uint32_t value;
    const char *name; /* of its symbol; NULL if it is a bare number */
    struct span span;
    const struct section *section; /* of the variable or label, if an input makes the room */
};

/* Returns false if there is no table, or a plain 0 says that the reset code sets the stack. */
static bool read_stack_top(const struct inspection *inspection, struct stack_top *top)
{
    const struct link *link = inspection->link;
    const struct vector_table *table = &inspection->table;
    if (!table_is_linked(table))
        return false;
    if (table->stack_step) {
        const struct expression *written = table->stack_step->statement->data.value;
        *top = (struct stack_top){table->stack_step->value, NULL, written->span};
        if (written->kind == EXPRESSION_SYMBOL)
            top->name = written->name;
    } else if (table->stack_relocation != NO_RELOCATION) {
        uint32_t symbol = section_relocation(link, table->section, table->stack_relocation).symbol;
        struct referent target = file_referent(link, table->section->file, symbol);
        *top = (struct stack_top){table_word(link, table->section, table->stack_relocation),
                                  file_symbol_name(table->section->file, symbol),
                                  symbol_span(target.global), target.section};
    } else {
        *top = (struct stack_top){
            load32(table->section->data + table->reset_offset - 4, link->processor.order)};
    }
    return top->value || top->name;
}

/* The array that serves as the stack, or the label at its bottom; NULL if the script makes it. */
static const struct definition *stack_array(struct inspection *inspection, struct stack_top top)
{
    const struct definition *below = top.section && section_is_placed(top.section)
                                         ? definition_covering(inspection->facts, top.section,
                                                               top.value - 1 - top.section->address)
                                         : NULL;
    /* For a local name, the relocation gives only that of the section. */
    return below && (below->size || text_equal(top.name, top.section->name)) ? below : NULL;
}

static struct diagnostic *report_stack(struct inspection *inspection, struct stack_top top,
                                       const char *fault)
{
    const struct definition *array = stack_array(inspection, top);
    const char *name = array      ? text_format(", in `%s',", array->name)
                       : top.name ? text_format(", `%s',", top.name)
                                  : "";
    struct diagnostic *message =
        boot_report(inspection, top.span, "the initial stack pointer%s is 0x%08x, which %s", name,
                    top.value, fault);
    if (!top.span.source)
        point_at_definition(inspection->facts, message, inspection->table.section,
                            inspection->table.reset_offset);
    return message;
}

/* The RAM that the stack was most likely meant to be in. */
static const struct region *nearest_ram(const struct link *link, uint32_t address)
{
    const struct region *nearest = NULL;
    FOR_EACH (region, link->regions) {
        if (region->statement && region->length && is_ram(link, region->origin) &&
            (!nearest || llabs((int64_t)(region->origin - address)) <
                             llabs((int64_t)(nearest->origin - address))))
            nearest = region;
    }
    return nearest;
}

void check_stack_outside_ram(struct inspection *inspection)
{
    const struct link *link = inspection->link;
    struct stack_top top;
    if (!read_stack_top(inspection, &top))
        return;
    /* A push first lowers the pointer, so the word below it is the first that is used. */
    uint32_t first_word = top.value - 4;
    const struct region *region = region_at(link, first_word);
    if (region && (region != region_at(link, table_load_address(&inspection->table)) ||
                   is_ram(link, first_word)))
        return;
    const struct region *ram = nearest_ram(link, top.value);
    if (!ram || (!region && ram_may_extend_to(link, ram, first_word)))
        return;
    struct diagnostic *message =
        report_stack(inspection, top, text_format("is outside %s", region_text(ram)));
    diagnostic_cause(message, "the stack grows down, and the word below that address is in %s",
                     region ? text_format("%s, so the first call will fault", region->name)
                            : "no region of MEMORY; unless the chip has RAM there, the first "
                              "call will fault");
    diagnostic_fix(message,
                   "start it at ORIGIN(%s) + LENGTH(%s), or declare that memory in MEMORY "
                   "if the chip has it",
                   ram->name, ram->name);
}

void check_stack_misaligned(struct inspection *inspection)
{
    bool is_arm = inspection->link->processor.is_microcontroller;
    unsigned alignment = is_arm ? 8 : 2;
    struct stack_top top;
    if (!read_stack_top(inspection, &top) || top.value % alignment == 0)
        return;
    struct diagnostic *message =
        report_stack(inspection, top, text_format("is not a multiple of %u", alignment));
    diagnostic_cause(message, is_arm
                                  ? "compiled code counts on a stack that is aligned to 8 bytes; "
                                    "without it, a double passed to printf comes out wrong"
                                  : "a 68000 faults on a word at an odd address, and a ColdFire "
                                    "takes longer over each push");
    const struct definition *array = stack_array(inspection, top);
    const struct region *ram = region_at(inspection->link, top.value - 1);
    if (array && array->size)
        diagnostic_fix(message,
                       "give %s __attribute__((aligned(%u))), and start the stack at its very end",
                       array->name, alignment);
    else if (ram && top.value == ram->origin + ram->length)
        diagnostic_fix(
            message,
            "make the end of %s a multiple of %u; LENGTH counts the bytes, and needs no `- 1'",
            region_text(ram), alignment);
    else
        diagnostic_fix(message,
                       "align it to %u bytes; the very end of RAM is right, since a push "
                       "lowers the pointer first",
                       alignment);
}
