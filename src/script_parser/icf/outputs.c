/* Which output sections does a placement make?
 *
 * One output section is either copied, or cleared, or left alone, but `readwrite` takes all three
 * sorts. So a selector makes an output for each sort, and a block is cut where the sort changes.
 */
#include <elf.h>

#include "script_parser/icf/plan.h"

struct builder {
    struct plan *plan;
    struct name_table names; /* of output sections */
    const struct icf_placement *placement;
    struct unit *unit;             /* the one that is being filled */
    const struct icf_block *block; /* the outermost one that is open, if any */
    VECTOR(struct piece) waiting;  /* blocks that start with the next output */
    bool has_tables;               /* the placement has, so the images go there too */
};

static const char *const usual_names[CONTENTS_COUNT] = {
    [CONTENTS_NOTHING] = ".unused",
    [CONTENTS_CODE] = ".text",
    [CONTENTS_CONSTANTS] = ".rodata",
    [CONTENTS_UNWIND_INDEX] = ".ARM.exidx",
    [CONTENTS_CONSTRUCTORS] = ".constructors",
    [CONTENTS_TABLES] = ".startup_tables",
    [CONTENTS_IMAGES] = ".images",
    [CONTENTS_COPIED] = ".data",
    [CONTENTS_LOADED] = ".data",
    [CONTENTS_CLEARED] = ".bss",
    [CONTENTS_UNTOUCHED] = ".noinit",
};

static void raise_to(uint64_t *value, uint64_t least)
{
    if (*value < least)
        *value = least;
}

static void start_unit(struct builder *builder)
{
    builder->unit = NEW(struct unit);
    *builder->unit = (struct unit){builder->placement, .alignment = 1};
    VECTOR_PUSH(&builder->plan->units, builder->unit);
}

static bool is_read_only(enum contents contents)
{
    return contents == CONTENTS_CODE || contents == CONTENTS_CONSTANTS;
}

static bool can_share(enum contents a, enum contents b)
{
    return a == b || a == CONTENTS_NOTHING || b == CONTENTS_NOTHING ||
           (is_read_only(a) && is_read_only(b));
}

static struct output *last_output(const struct builder *builder)
{
    return builder->unit->outputs.count ? VECTOR_LAST(builder->unit->outputs) : NULL;
}

static void align(struct output *output, uint64_t alignment, bool is_asked)
{
    if (is_asked)
        raise_to(&output->asked_alignment, alignment);
    raise_to(&output->alignment, alignment);
    raise_to(&output->unit->alignment, alignment);
    output->unit->size = align_up(output->unit->size, alignment ? alignment : 1);
}

/* The unit's last output if it can hold such contents, or else a new one. */
static struct output *output_for(struct builder *builder, enum contents contents, const char *name,
                                 struct span span)
{
    struct output *output = last_output(builder);
    if (!output || !can_share(output->contents, contents)) {
        if (builder->block && contents != CONTENTS_UNWIND_INDEX)
            name = output ? text_format("%s%s", builder->block->name, usual_names[contents])
                          : builder->block->name;
        output = NEW(struct output);
        *output = (struct output){tree_fresh_name(&builder->names, name), span, .alignment = 1,
                                  .unit = builder->unit};
        VECTOR_PUSH(&builder->unit->outputs, output);
    }
    if (output->contents == CONTENTS_NOTHING)
        output->contents = contents;
    if (has_table_row(contents) ||
        (contents >= CONTENTS_CONSTRUCTORS && contents <= CONTENTS_IMAGES))
        align(output, WORD_SIZE, true);
    FOR_EACH (piece, builder->waiting) {
        align(output, piece.block->alignment, true);
        VECTOR_PUSH(&output->pieces, piece);
    }
    builder->waiting.count = 0;
    return output;
}

static uint64_t size_of_tables(const struct plan *plan)
{
    uint64_t words = 0;
    FOR_EACH (selector, plan->icf->all_selectors) {
        struct group *const *groups = plan->shares[selector->number].groups;
        words += (groups[CONTENTS_COPIED] ? 3 : 0) + (groups[CONTENTS_CLEARED] ? 2 : 0);
    }
    return words * WORD_SIZE;
}

static void add_group(struct builder *builder, const struct icf_selector *selector,
                      enum contents contents, const struct group *group)
{
    bool has_own_name = selector->section && !is_wildcard(selector->section) &&
                        (contents <= CONTENTS_CONSTANTS || contents >= CONTENTS_COPIED);
    if (!builder->block)
        start_unit(builder);
    struct output *output =
        output_for(builder, contents, has_own_name ? selector->section : usual_names[contents],
                   builder->block ? builder->block->span : selector->span);
    VECTOR_PUSH(&output->pieces, (struct piece){PIECE_GROUP, group});
    FOR_EACH (member, group->members) {
        align(output, member->section.alignment, false);
        if (!builder->plan->stays || builder->plan->stays[member->section.id])
            builder->unit->size += member->section.size;
    }
    if (has_table_row(contents))
        align(output, WORD_SIZE, true);
    if (contents == CONTENTS_UNWIND_INDEX) /* the linker may add a row of two words after each */
        builder->unit->size += (uint64_t)group->members.count * 2 * WORD_SIZE;
    if (contents == CONTENTS_TABLES) {
        builder->unit->size += size_of_tables(builder->plan);
        builder->has_tables = true;
    }
}

static void add_selector(struct builder *builder, const struct icf_selector *selector);

static void add_block(struct builder *builder, const struct icf_block *block)
{
    if (!builder->block) {
        start_unit(builder);
        builder->block = block;
    }
    uint64_t start = align_up(builder->unit->size, block->alignment);
    VECTOR_PUSH(&builder->waiting, (struct piece){PIECE_BLOCK_START, .block = block});
    FOR_EACH (selector, block->contents)
        add_selector(builder, selector);

    /* A block that only reserves room, such as the stack, is neither copied nor cleared. */
    const struct output *last = last_output(builder);
    enum contents before = last ? last->contents : CONTENTS_NOTHING;
    bool is_room = block->has_size && (before == CONTENTS_NOTHING ||
                                       (builder->waiting.count && !is_read_only(before)));
    struct output *output = output_for(builder, is_room ? CONTENTS_UNTOUCHED : CONTENTS_NOTHING,
                                       block->name, block->span);
    VECTOR_PUSH(&output->pieces, (struct piece){PIECE_BLOCK_END, .block = block});
    if (block->has_size)
        builder->unit->size = start + block->size;
    if (block == builder->block) {
        builder->block = NULL;
        builder->unit->size_is_exact = block->has_size;
        if (has_table_row(output->contents))
            align(output, WORD_SIZE, true);
    }
}

static void add_selector(struct builder *builder, const struct icf_selector *selector)
{
    if (selector->block) {
        add_block(builder, selector->block);
        return;
    }
    for (enum contents contents = 0; contents < CONTENTS_COUNT; contents++) {
        const struct group *group = builder->plan->shares[selector->number].groups[contents];
        if (group)
            add_group(builder, selector, contents, group);
    }
}

static void add_images(struct builder *builder, const struct icf_placement *placement)
{
    builder->placement = placement;
    start_unit(builder);
    builder->plan->images = builder->unit;
    output_for(builder, CONTENTS_IMAGES, usual_names[CONTENTS_IMAGES],
               builder->plan->read_only->span);
}

/* Of a block with mixed contents this counts too much, which is the safe side. */
static void measure_images(struct plan *plan)
{
    FOR_EACH (unit, plan->units) {
        FOR_EACH (output, unit->outputs) {
            if (output->contents == CONTENTS_COPIED) {
                plan->images->size += unit->size + output->asked_alignment - WORD_SIZE;
                break;
            }
        }
    }
}

void icf_make_outputs(struct plan *plan)
{
    struct builder builder = {plan};
    /* A section that no rule takes joins the output of its own name. IAR's compiler leaves an
     * unallocated CSTACK in its objects, which must not join the stack. */
    FOR_EACH (stock, plan->inventory->all) {
        if (!(stock->section.flags & SHF_ALLOC) &&
            !name_table_find(&builder.names, stock->section.name))
            tree_fresh_name(&builder.names, stock->section.name);
    }

    /* The images follow all that is read-only, except what asks to be `last`. */
    const struct icf_placement *home = NULL;
    FOR_EACH (placement, plan->icf->placements) {
        builder.placement = placement;
        builder.has_tables = false;
        FOR_EACH (selector, placement->contents) {
            if (builder.has_tables && selector->position == ICF_LAST && !plan->images)
                add_images(&builder, placement);
            add_selector(&builder, selector);
        }
        if (builder.has_tables)
            home = placement;
    }
    if (!plan->images)
        add_images(&builder, home);
    measure_images(plan);
}
