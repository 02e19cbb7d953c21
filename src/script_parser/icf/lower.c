/* Writing the plan down as a GNU script. */
#include <elf.h>

#include "script_parser/icf/plan.h"

struct writer {
    struct plan *plan;
    VECTOR(const struct output *) outputs; /* all of them, by address */
    statement_vector *sections;            /* the inside of SECTIONS */
    statement_vector lengths;              /* NAME$$Length, which follow the sections */
    bool images_by_region;                 /* `AT > region` will do; see can_load_by_region */
    bool has_written_copy;
};

static struct statement *add_label(statement_vector *list, struct span span, const char *name)
{
    return tree_add_assignment(list, name, tree_symbol(span, "."));
}

static const char *marker(const char *name, const char *which)
{
    return text_format("%s$$%s", name, which);
}

static bool is_wanted(const struct writer *writer, const char *name)
{
    const struct script_context *context = writer->plan->context;
    return !context->is_wanted || context->is_wanted(context->link, name);
}

static void provide_length(struct writer *writer, struct span span, const char *name)
{
    if (!is_wanted(writer, marker(name, "Length")))
        return;
    const struct expression *length =
        tree_operation(EXPRESSION_SUBTRACT, tree_symbol(span, marker(name, "Limit")),
                       tree_symbol(span, marker(name, "Base")));
    tree_add_assignment(&writer->lengths, marker(name, "Length"), length)->assignment.provide =
        true;
}

/* The names by which run-time code finds the sections of one name, if it does. */
struct bounds {
    const char *start, *end;
};

static struct bounds bounds_of(struct writer *writer, const struct output *output,
                               const struct group *group, const char *name)
{
    if (output->contents == CONTENTS_UNWIND_INDEX)
        return (struct bounds){"__exidx_start", "__exidx_end"};
    if (output->contents == CONTENTS_CONSTRUCTORS)
        return (struct bounds){text_format("__%s_start", name + 1),
                               text_format("__%s_end", name + 1)};
    struct bounds bounds = {marker(name, "Base"), marker(name, "Limit")};
    bool is_used = is_wanted(writer, bounds.start) || is_wanted(writer, bounds.end) ||
                   is_wanted(writer, marker(name, "Length"));
    if (!is_used || strpbrk(name, "*?\"-") || text_equal(name, "COMMON") ||
        name_table_find(&writer->plan->icf->blocks, name) ||
        !group_has_all(writer->plan->inventory, group, name))
        return (struct bounds){0};
    provide_length(writer, group->span, name);
    return bounds;
}

/* Padding must go before a start symbol, or the symbol would not point at the first section. */
static void write_group(struct writer *writer, const struct output *output,
                        const struct group *group, statement_vector *body)
{
    string_vector names = group_names(group);
    FOR_EACH (name, names) {
        struct bounds bounds = bounds_of(writer, output, group, name);
        if (bounds.start && body->count && output->contents != CONTENTS_CONSTRUCTORS)
            tree_add_alignment(body, group->span,
                               inventory_first_alignment(writer->plan->inventory, name));
        if (bounds.start)
            add_label(body, group->span, bounds.start)->assignment.provide = true;
        group_write_rules(writer->plan->inventory, group, name, body);
        if (bounds.end)
            add_label(body, group->span, bounds.end)->assignment.provide = true;
    }
}

static void write_block_start(const struct output *output, uint32_t index, statement_vector *body)
{
    const struct icf_block *block = output->pieces.items[index].block;
    uint64_t alignment = block->alignment;
    const struct group *first =
        index + 1 < output->pieces.count ? output->pieces.items[index + 1].group : NULL;
    if (first && first->alignment > alignment)
        alignment = first->alignment;
    if (index > 0)
        tree_add_alignment(body, block->span, alignment);
    add_label(body, block->span, marker(block->name, "Base"));
}

static void write_block_end(struct writer *writer, const struct icf_block *block,
                            statement_vector *body)
{
    struct span span = block->span;
    if (block->has_size) {
        const struct expression *base =
            tree_symbol(span, block->contents.count ? marker(block->name, "Base") : ".");
        const struct expression *size = tree_number(span, block->size);
        if (block->contents.count)
            tree_add_limit(body, tree_operation(EXPRESSION_SUBTRACT, tree_symbol(span, "."), base),
                           size,
                           text_format("block %s overflows: its contents do not fit in its size of "
                                       "%s bytes",
                                       block->name, text_grouped(block->size)));
        tree_add_assignment(body, ".", tree_operation(EXPRESSION_ADD, base, size));
    }
    add_label(body, span, marker(block->name, "Limit"));
    provide_length(writer, span, block->name);
}

/* Rows of source, destination and word count for copying; without the source for clearing. */
static void write_table(const struct writer *writer, enum contents contents, const char *name,
                        struct span span, statement_vector *body)
{
    add_label(body, span, text_format("__%s_table_start__", name));
    FOR_EACH (output, writer->outputs) {
        if (output->contents != contents)
            continue;
        struct span row = output->span;
        if (contents == CONTENTS_COPIED)
            tree_add_data(body, WORD_SIZE, tree_named(EXPRESSION_LOADADDR, row, output->name));
        tree_add_data(body, WORD_SIZE, tree_named(EXPRESSION_ADDR, row, output->name));
        tree_add_data(body, WORD_SIZE,
                      tree_operation(EXPRESSION_DIVIDE,
                                     tree_named(EXPRESSION_SIZEOF, row, output->name),
                                     tree_number(row, WORD_SIZE)));
    }
    add_label(body, span, text_format("__%s_table_end__", name));
}

static void reserve_images(const struct writer *writer, statement_vector *body)
{
    FOR_EACH (output, writer->outputs) {
        if (output->contents != CONTENTS_COPIED)
            continue;
        struct span span = output->span;
        add_label(body, span, marker(output->name, "Image"));
        tree_add_assignment(body, ".",
                            tree_operation(EXPRESSION_ADD, tree_symbol(span, "."),
                                           tree_named(EXPRESSION_SIZEOF, span, output->name)));
    }
}

static void write_body(struct writer *writer, const struct output *output, statement_vector *body)
{
    FOR_EACH (piece, output->pieces) {
        if (piece.kind == PIECE_BLOCK_START) {
            write_block_start(output, piece_index, body);
        } else if (piece.kind == PIECE_BLOCK_END) {
            write_block_end(writer, piece.block, body);
        } else if (piece.group ==
                   writer->plan->shares[writer->plan->read_only->number].groups[CONTENTS_TABLES]) {
            write_table(writer, CONTENTS_COPIED, "copy", output->span, body);
            write_table(writer, CONTENTS_CLEARED, "zero", output->span, body);
        } else {
            write_group(writer, output, piece.group, body);
        }
    }
    if (output->contents == CONTENTS_IMAGES)
        reserve_images(writer, body);
    if (has_table_row(output->contents))
        tree_add_alignment(body, output->span, WORD_SIZE);
}

static void write_output(struct writer *writer, const struct output *output,
                         const struct expression *address)
{
    enum contents contents = output->contents;
    struct bank *bank = output->unit->bank;
    struct section_description *section =
        tree_add_section(writer->sections, output->span, output->name);
    section->address = address;
    if (output->asked_alignment > 1)
        section->alignment = tree_number(output->span, output->asked_alignment);
    if (contents == CONTENTS_IMAGES || contents >= CONTENTS_CLEARED)
        section->type = SECTION_NOLOAD;
    section->read_only = contents == CONTENTS_CONSTRUCTORS || contents == CONTENTS_TABLES;
    if (bank) {
        section->region = bank->name;
        if (contents != CONTENTS_NOTHING)
            bank->attributes |=
                REGION_READ_ONLY | (contents >= CONTENTS_COPIED ? REGION_WRITABLE : REGION_CODE);
    }

    if (contents == CONTENTS_COPIED && writer->images_by_region)
        section->load_region = writer->plan->images->bank->name;
    else if (contents == CONTENTS_COPIED)
        section->load_address = tree_symbol(output->span, marker(output->name, "Image"));
    else if (writer->has_written_copy && section->type != SECTION_NOLOAD)
        /* It would inherit the load address of the copied section before it. */
        section->load_address = tree_named(EXPRESSION_ADDR, output->span, output->name);
    writer->has_written_copy = writer->has_written_copy || contents == CONTENTS_COPIED;
    write_body(writer, output, &section->body);
}

static void write_unit(struct writer *writer, const struct unit *unit)
{
    const struct expression *address = unit->address;
    FOR_EACH (output, unit->outputs) {
        if (output_index > 0)
            address = tree_aligned(address, output->alignment);
        write_output(writer, output, address);
        address = tree_section_end(output->span, output->name);
    }
}

/* `AT > region` puts an image at the region's next free address. That serves unless the region is
 * also where a copied section runs, as in a program that lies wholly in RAM, or unless an address
 * depends on the images. Then an output section of their own holds room for them. */
static bool can_load_by_region(const struct plan *plan)
{
    const struct unit *images = plan->images;
    if (!images->bank || images->address)
        return false;
    FOR_EACH (bank, plan->banks) {
        if (bank != images->bank && banks_overlap(bank, images->bank))
            return false;
    }
    FOR_EACH (unit, plan->units) {
        FOR_EACH (output, unit->outputs) {
            if (output->contents == CONTENTS_COPIED && unit->bank == images->bank)
                return false;
        }
    }
    return true;
}

static bool has_code(const struct output *output)
{
    FOR_EACH (piece, output->pieces) {
        if (piece.kind != PIECE_GROUP)
            continue;
        FOR_EACH (member, piece.group->members) {
            if (member->section.flags & SHF_EXECINSTR)
                return true;
        }
    }
    return false;
}

/* The code that copies cannot wait to be copied. IAR's linker leaves it out unasked, but only the
 * linker knows where a symbol lies, so here that becomes an assertion. */
static void forbid_copy_of(struct writer *writer, const struct output *output, const char *function)
{
    struct span span = output->span;
    const struct expression *address = tree_symbol(span, function);
    const struct expression *is_outside = tree_operation(
        EXPRESSION_LOGICAL_OR,
        tree_operation(EXPRESSION_LESS, address, tree_named(EXPRESSION_ADDR, span, output->name)),
        tree_operation(EXPRESSION_GREATER_EQUAL, address, tree_section_end(span, output->name)));
    struct expression test = {.kind = EXPRESSION_CONDITIONAL,
                              .span = span,
                              .operands = {tree_named(EXPRESSION_DEFINED, span, function),
                                           is_outside, tree_number(span, 1)}};
    tree_add_assertion(writer->sections, tree_expression(test),
                       text_format("`initialize by copy' takes %s, which must run before anything "
                                   "is copied: put all start-up code in its `except' list",
                                   function));
}

static void write_sections(struct writer *writer)
{
    const struct plan *plan = writer->plan;
    FOR_EACH (unit, plan->units) {
        FOR_EACH (output, unit->outputs)
            VECTOR_PUSH(&writer->outputs, output);
    }
    writer->images_by_region = can_load_by_region(plan);
    FOR_EACH (unit, plan->units) {
        if (writer->images_by_region && unit == plan->images) {
            FOR_EACH (other, plan->units) { /* what is copied must stand where its image goes */
                if (other->bank != unit->bank)
                    write_unit(writer, other);
            }
        } else if (!writer->images_by_region || unit->bank == plan->images->bank) {
            write_unit(writer, unit);
        }
    }
    FOR_EACH (length, writer->lengths)
        VECTOR_PUSH(writer->sections, length);
    FOR_EACH (output, writer->outputs) {
        if (output->contents == CONTENTS_COPIED && has_code(output)) {
            forbid_copy_of(writer, output, "__iar_program_start");
            forbid_copy_of(writer, output, "__cmain");
        }
    }
}

statement_vector icf_lower(const struct script *script, script_input_vector inputs,
                           struct script_context *context)
{
    static void (*const steps[])(struct plan *) = {icf_classify, icf_make_outputs,
                                                   icf_choose_addresses};
    struct plan plan = {script->unlowered, context, inventory_take(inputs, context->diagnostics)};
    statement_vector result = {0}, sections = {0};
    uint32_t errors_before = context->diagnostics->error_count;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        steps[i](&plan);
        if (context->diagnostics->error_count > errors_before)
            return result;
    }

    write_sections(&(struct writer){&plan, .sections = &sections});
    FOR_EACH (bank, plan.banks) {
        tree_add(&result, STATEMENT_REGION, bank->span)->region = (struct region_description){
            bank->name, bank->attributes, 0, tree_number(bank->span, bank->range.start),
            tree_number(bank->span, bank->range.end - bank->range.start)};
    }
    tree_add(&result, STATEMENT_SECTIONS, plan.icf->placements.items[0]->span)->block = sections;
    return result;
}
