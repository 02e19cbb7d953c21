/* Walks the plan with the location counter, dot, and gives everything an address.
 *
 * A script may use a size or a symbol that is only worked out further down, so the walk repeats
 * until nothing moves. Each round has two walks. The first places the sections. The second gives
 * the symbols their values; it differs in that an empty section does not move dot.
 *
 * Try it: any sample, with --explain=layout.
 */
#include "linker/layout/parts.h"
#include "linker/model/expression.h"
#include "linker/model/prefetch.h"

enum { MOST_ROUNDS = 100 };

struct walk {
    struct scope scope;
    const struct step *last_change; /* NULL if this round gave what the last one gave */

    /* Inside a section. */
    struct bytes fill;
    uint64_t input_alignment; /* SUBALIGN, or 0 */
};

static void update(struct walk *walk, const struct step *step, uint64_t *field, uint64_t value)
{
    if (*field != value)
        walk->last_change = step;
    *field = value;
}

/* The value of an expression that may be left out. */
static uint64_t value_or(const struct walk *walk, const struct expression *expression,
                         uint64_t otherwise)
{
    if (expression)
        expression_evaluate(&walk->scope, expression, &otherwise);
    return otherwise;
}

static uint64_t alignment_or(const struct walk *walk, const struct expression *expression,
                             uint64_t otherwise)
{
    uint64_t alignment = value_or(walk, expression, otherwise);
    if (!expression || (alignment && !(alignment & (alignment - 1)) && alignment <= UINT32_MAX))
        return alignment;
    uint64_t power = 1;
    while (power < alignment && power < (uint64_t)1 << 31)
        power *= 2;
    return power;
}

static void set_fill(struct walk *walk, const struct fill *fill)
{
    walk->fill = fill->literal;
    if (fill->value) {
        uint8_t pattern[4];
        store32(pattern, ORDER_BIG, value_or(walk, fill->value, 0));
        walk->fill = (struct bytes){arena_copy(pattern, sizeof pattern), sizeof pattern};
    }
}

/* Each mistake is reported once: by the last walk that is concerned with it. */
static struct scope quietly(const struct walk *walk)
{
    struct scope scope = walk->scope;
    scope.phase = PHASE_TRIAL;
    return scope;
}

static void assign_in_passing(struct walk *walk, struct step *step)
{
    struct scope scope = quietly(walk);
    uint64_t settled = step->value;
    assignment_perform(&scope, step);
    step->value = settled;
}

static void place_inputs(struct walk *walk, struct step *step)
{
    uint64_t dot = walk->scope.dot;
    if (step->is_measured && step->dot_before == dot && !walk->input_alignment) {
        walk->scope.dot = step->dot_after;
        return;
    }
    FOR_EACH (section, step->inputs) {
        sections_prefetch(step->inputs, section_index);
        if (section->fate == FATE_LIVE) {
            dot = align_up(dot, walk->input_alignment ? walk->input_alignment : section->alignment);
            if (walk->input_alignment > step->output->alignment)
                update(walk, step, &step->output->alignment, walk->input_alignment);
        }
        section->address = dot;
        dot += section->size;
    }
    step->is_measured = true;
    walk->scope.dot = dot;
}

static void move_dot_inside(struct walk *walk, const struct step *step)
{
    struct scope *scope = &walk->scope;
    uint64_t dot = scope->dot;
    expression_evaluate_dot(scope, step->statement->assignment.value, &dot);
    if (dot < scope->dot && scope->phase == PHASE_FINAL)
        report_error_at(&scope->link->diagnostics, step->statement->span,
                        "cannot move location counter backwards (from 0x%08llx to 0x%08llx)",
                        (unsigned long long)scope->dot, (unsigned long long)dot);
    if (dot <= scope->dot)
        return;
    /* Room that is set aside, as for a stack, is room in memory even if no input says so. */
    if (scope->output->description->type != SECTION_UNALLOCATED)
        scope->output->traits |= TRAIT_ALLOCATED;
    scope->dot = dot;
}

static void place_body(struct walk *walk, struct output_section *output)
{
    walk->input_alignment = alignment_or(walk, output->description->input_alignment, 0);
    set_fill(walk, &output->description->fill);
    walk->scope.output = output;
    walk->scope.dot = output->address;
    struct step *previous = NULL;
    FOR_EACH_STEP (step, output->body) {
        uint64_t before = walk->scope.dot;
        if (step->kind == STEP_INPUTS)
            place_inputs(walk, step);
        else if (step->kind == STEP_DATA)
            walk->scope.dot += step->statement->data.size;
        else if (step->kind == STEP_FILL)
            set_fill(walk, &step->statement->fill);
        else if (step->kind == STEP_ASSIGNMENT && step->statement->assignment.name)
            assign_in_passing(walk, step);
        else if (step->kind == STEP_ASSIGNMENT)
            move_dot_inside(walk, step);
        step->fill = walk->fill;
        /* When an orphan's padding follows the gap of an assignment, GNU ld leaves that one zero.
         */
        if (!step->statement && previous && previous->kind == STEP_ASSIGNMENT &&
            step->inputs.items[0]->address != before)
            previous->fill = (struct bytes){0};
        previous = step;
        step->dot_before = before;
        update(walk, step, &step->dot_after, walk->scope.dot);
    }
    update(walk, output->step, &output->size, walk->scope.dot - output->address);
    walk->scope.output = NULL;
}

/* Returns the padding that alignment put before the section. */
static uint64_t choose_address(struct walk *walk, struct output_section *output, uint64_t alignment)
{
    struct link *link = walk->scope.link;
    uint64_t start = walk->scope.dot;
    if (!output->description->address) {
        if (output->region == &link->default_region &&
            output->traits & (TRAIT_ALLOCATED | TRAIT_LOADED))
            output->region = region_by_attributes(link, output);
        output->address_reason =
            output->region == &link->default_region ? ADDRESS_AT_DOT : ADDRESS_IN_REGION;
        start = output->region->cursor;
    }
    start = address_from(start);
    uint64_t address = align_up(start, alignment);
    if (address != start && walk->scope.phase == PHASE_FINAL && link->options.warn_section_align)
        report_warning_at(&link->diagnostics, output_span(output),
                          "start of section %s changed by %llu", output->name,
                          (unsigned long long)(address - start));
    update(walk, output->step, &output->address, address);
    output->has_address = true;
    return address - start;
}

/* After the last member of an overlay, dot stands at the end of the largest. */
static uint64_t room_taken(const struct link *link, const struct output_section *output)
{
    uint64_t size = output_is_thread_zeros(output) && !link->options.relocatable ? 0 : output->size;
    if (!output->overlay || VECTOR_LAST(output->overlay->members) != output->step->statement)
        return size;
    FOR_EACH (member, output->overlay->members) {
        const struct output_section *other = output_find(link, member->section->name);
        if (other && other->size > size)
            size = other->size;
    }
    return size;
}

static void advance_regions(struct walk *walk, const struct output_section *output)
{
    struct link *link = walk->scope.link;
    bool checks = walk->scope.phase == PHASE_FINAL;
    if (!(output->traits & (TRAIT_ALLOCATED | TRAIT_LOADED)) || output_stands_apart(output))
        return;
    output->region->cursor = walk->scope.dot;
    if (checks)
        region_check(link, output, output->region, output->description->address != NULL);

    /* Zeros take no room in flash: the start-up code makes them. */
    struct region *load_region = output->load_region;
    if (!load_region || load_region == output->region ||
        !(output_has(output, TRAIT_LOADED) || output->description->align_with_input))
        return;
    load_region->cursor =
        output->load_address + (output_is_thread_zeros(output) ? 0 : output->size);
    if (checks)
        region_check(link, output, load_region, false);
}

static void place_output(struct walk *walk, struct output_section *output)
{
    const struct section_description *description = output->description;
    if (output->is_ruled_out)
        return;
    walk->scope.dot = value_or(walk, description->address, walk->scope.dot);
    if (!output->exists)
        return;

    /* An address that the script gives is not rounded up for the inputs: they are padded inside. */
    struct alignments alignments = {alignment_or(walk, description->alignment, 1)};
    if (output->alignment < alignments.written)
        output->alignment = alignments.written;
    alignments.applied = description->address ? alignments.written : output->alignment;
    alignments.padding = choose_address(walk, output, alignments.applied);

    uint64_t dot = walk->scope.dot;
    place_body(walk, output);
    walk->scope.dot = output->is_ignored ? dot : output->address;
    update(walk, output->step, &output->load_address,
           choose_load_address(&walk->scope, output, alignments));
    remember_in_region(walk->scope.link, output, walk->scope.dot);
    if (output->is_ignored)
        return;
    walk->scope.dot += room_taken(walk->scope.link, output);
    advance_regions(walk, output);
}

static void place_all(struct walk *walk)
{
    struct link *link = walk->scope.link;
    link->walk++;
    walk->scope.dot = 0;
    regions_rewind(link);
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind == STEP_OUTPUT)
            place_output(walk, step->output);
        if (step->kind != STEP_ASSIGNMENT)
            continue;
        if (step->statement->assignment.name)
            assign_in_passing(walk, step);
        else
            expression_evaluate_dot(&walk->scope, step->statement->assignment.value,
                                    &walk->scope.dot);
        link->default_region.cursor = walk->scope.dot;
    }
    bounds_update(link);
}

static void assign_step(struct walk *walk, struct step *step)
{
    const struct statement *statement = step->statement;
    uint64_t before = step->value;
    if (step->kind == STEP_ASSERT) {
        value_or(walk, statement->assertion, 0);
    } else if (step->kind == STEP_DATA) {
        struct scope scope = walk->scope;
        scope.output = NULL; /* what is stored is always a whole address */
        expression_evaluate(&scope, statement->data.value, &step->value);
    } else if (step->kind == STEP_ASSIGNMENT && statement->assignment.name) {
        assignment_perform(&walk->scope, step);
    } else if (step->kind == STEP_ASSIGNMENT && step->output) {
        step->value = step->dot_after;
    } else if (step->kind == STEP_ASSIGNMENT) {
        struct scope scope = quietly(walk);
        expression_evaluate_dot(&scope, statement->assignment.value, &walk->scope.dot);
        step->value = walk->scope.dot;
    }
    if (step->value != before)
        walk->last_change = step;
}

static void assign_in_output(struct walk *walk, struct output_section *output)
{
    uint64_t outside = walk->scope.dot;
    if (output->is_ruled_out || (!output->exists && !output->is_discard))
        return;
    walk->scope.output = output->is_discard ? NULL : output;
    FOR_EACH_STEP (step, output->body) {
        walk->scope.dot = step->dot_before;
        assign_step(walk, step);
    }
    walk->scope.output = NULL;
    bool is_passed_over = output->is_ignored || output->is_discard;
    walk->scope.dot =
        is_passed_over ? outside : output->address + room_taken(walk->scope.link, output);
}

static void assign_all(struct walk *walk)
{
    walk->scope.link->walk++;
    walk->scope.dot = 0;
    FOR_EACH_STEP (step, walk->scope.link->plan) {
        step->dot_before = walk->scope.dot;
        if (step->kind == STEP_OUTPUT)
            assign_in_output(walk, step->output);
        else
            assign_step(walk, step);
        step->dot_after = walk->scope.dot;
    }
}

/* Returns the last step whose result changed, or NULL. */
static const struct step *run_round(struct link *link, enum phase phase)
{
    struct walk walk = {{link, phase}};
    place_all(&walk);
    struct data_segment as_placed = link->data_segment;
    assign_all(&walk);
    link->data_segment = as_placed;
    return walk.last_change;
}

void addresses_try(struct link *link)
{
    run_round(link, PHASE_TRIAL);
}

static bool settle(struct link *link)
{
    const struct step *change = NULL;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        change = run_round(link, PHASE_TRIAL);
        if (!change)
            return true;
    }
    struct diagnostic *error =
        report_error_at(&link->diagnostics, change->statement ? change->statement->span : NOWHERE,
                        "the layout does not settle in %d rounds", MOST_ROUNDS);
    diagnostic_cause(error, "an address, a size or a symbol depends on itself");
    return false;
}

bool addresses_settle(struct link *link)
{
    struct data_segment *data = &link->data_segment;
    data->starts_on_page = false;
    if (!settle(link))
        return false;
    data->starts_on_page = data_segment_wastes_page(data);
    return !data->starts_on_page || settle(link);
}

/* A bound that was not known was left 0. If the region has come to hold something, say why. */
static void check_region_bounds(struct link *link)
{
    const struct scope scope = {link, PHASE_FINAL};
    FOR_EACH (region, link->regions) {
        if (region->statement && region->cursor != region->origin &&
            (!expression_evaluate(&scope, region->statement->region.origin, &(uint64_t){0}) ||
             !expression_evaluate(&scope, region->statement->region.length, &(uint64_t){0})))
            region->is_full = true; /* one cause, one message */
    }
}

void addresses_finish(struct link *link)
{
    check_region_bounds(link);
    run_round(link, PHASE_FINAL);
}

void addresses_forget(struct section *changed)
{
    changed->rule->is_measured = false;
}
