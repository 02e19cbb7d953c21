/* In which order do the output sections lie?
 *
 * Fixed placements come first. They leave gaps in the regions, and each unit of a `place in` goes
 * to the lowest gap that has room for it. Sorted by address, the units can then be written as a GNU
 * script, in which each section simply follows the one before.
 */
#include <inttypes.h>

#include "script_parser/icf/plan.h"

enum { MOST_BANKS = 256 };

struct gap {
    struct range range;
    uint64_t next; /* the first free address; past the end if more was put in than seems to fit */
};

typedef VECTOR(struct gap) gap_vector;

static struct bank *bank_for(const struct plan *plan, struct range range)
{
    FOR_EACH (bank, plan->banks) {
        if (bank->range.start == range.start && bank->range.end == range.end)
            return bank;
    }
    return NULL;
}

static bool make_banks(struct plan *plan)
{
    struct name_table names = {0};
    FOR_EACH (placement, plan->icf->placements) {
        FOR_EACH (range, placement->region.ranges) {
            if (bank_for(plan, range))
                continue;
            if (plan->banks.count == MOST_BANKS) {
                report_error_at(plan->context->diagnostics, placement->span,
                                "a script may place things in at most %d ranges", MOST_BANKS);
                return false;
            }
            const char *name = placement->region.name ? placement->region.name : "region";
            struct bank bank = {tree_fresh_name(&names, name), placement->region.span, range};
            VECTOR_PUSH(&plan->banks, arena_copy(&bank, sizeof bank));
        }
    }
    return true;
}

static struct bank *bank_around(const struct plan *plan, uint64_t address)
{
    FOR_EACH (bank, plan->banks) {
        if (address >= bank->range.start && address < bank->range.end)
            return bank;
    }
    return NULL;
}

static const struct expression *end_of(const struct unit *unit, struct span span)
{
    return tree_section_end(span, VECTOR_LAST(unit->outputs)->name);
}

/* The first unit gets the address, and the others follow it. They say so in full, because a section
 * that turns out empty does not move its region's next free address. */
static void fix_upwards(struct plan *plan, const struct icf_placement *placement, unit_vector units)
{
    struct span span = placement->span;
    bool at_start = placement->where == PLACE_AT_START;
    struct bank *bank = at_start ? bank_for(plan, placement->region.ranges.items[0])
                                 : bank_around(plan, placement->address);
    uint64_t address = at_start ? bank->range.start : placement->address;
    FOR_EACH (unit, units) {
        uint64_t asked = unit->outputs.items[0]->asked_alignment;
        unit->bank = bank;
        unit->rank = align_up(address, unit_index ? unit->alignment : asked ? asked : 1);
        if (unit_index > 0) {
            unit->address =
                tree_aligned(end_of(units.items[unit_index - 1], span), unit->alignment);
        } else if (at_start) {
            unit->address = tree_aligned(tree_named(EXPRESSION_ORIGIN, span, bank->name),
                                         unit->rank == address ? 1 : asked);
        } else {
            unit->address = tree_number(span, address);
            if (unit->rank != address)
                report_error_at(plan->context->diagnostics, span,
                                "%s needs an address that is a multiple of %" PRIu64,
                                unit->outputs.items[0]->name, asked);
        }
        address = unit->rank + unit->size;
    }
}

static const struct expression *size_of(const struct unit *unit, struct span span)
{
    if (unit->size_is_exact)
        return tree_number(span, unit->size);
    const struct expression *size = NULL;
    FOR_EACH (output, unit->outputs) {
        const struct expression *more = tree_named(EXPRESSION_SIZEOF, span, output->name);
        size = size ? tree_operation(EXPRESSION_ADD, tree_aligned(size, output->alignment), more)
                    : more;
    }
    return size;
}

/* From the last unit to the first, each as high as its alignment allows. */
static void fix_downwards(struct plan *plan, const struct icf_placement *placement,
                          unit_vector units)
{
    struct span span = placement->span;
    struct bank *bank = bank_for(plan, VECTOR_LAST(placement->region.ranges));
    const struct expression *address = tree_region_end(span, bank->name);
    uint64_t estimate = bank->range.end;
    bool is_exact = true;
    for (uint32_t i = units.count; i-- > 0;) {
        struct unit *unit = units.items[i];
        address = tree_operation(EXPRESSION_SUBTRACT, address, size_of(unit, span));
        estimate -= unit->size < estimate ? unit->size : estimate;
        is_exact = is_exact && unit->size_is_exact;
        if (unit->alignment > 1 && (!is_exact || estimate % unit->alignment))
            address = tree_operation(EXPRESSION_AND, address,
                                     tree_operation(EXPRESSION_COMPLEMENT,
                                                    tree_number(span, unit->alignment - 1), NULL));
        estimate -= estimate % unit->alignment;
        unit->bank = bank;
        unit->address = address;
        unit->rank = estimate > bank->range.start ? estimate : bank->range.start + 1;
    }
    if (address->depth > DEEPEST_NESTING)
        report_error_at(plan->context->diagnostics, span,
                        "too many sections are placed at the end of one region");
}

static int compare_addresses(const void *a, const void *b)
{
    return COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

/* Cuts the address space at every edge of a bank or a fixed unit, and keeps the free stretches. */
static gap_vector find_gaps(const struct plan *plan)
{
    VECTOR(uint64_t) edges = {0};
    VECTOR(struct range) taken = {0};
    FOR_EACH (bank, plan->banks) {
        VECTOR_PUSH(&edges, bank->range.start);
        VECTOR_PUSH(&edges, bank->range.end);
    }
    FOR_EACH (unit, plan->units) {
        if (unit->placement->where != PLACE_IN) {
            VECTOR_PUSH(&taken, (struct range){unit->rank, unit->rank + unit->size});
            VECTOR_PUSH(&edges, unit->rank);
            VECTOR_PUSH(&edges, unit->rank + unit->size);
        }
    }
    VECTOR_SORT(&edges, compare_addresses);

    gap_vector gaps = {0};
    for (uint32_t i = 1; i < edges.count; i++) {
        struct range stretch = {edges.items[i - 1], edges.items[i]};
        bool is_free = stretch.start < stretch.end;
        FOR_EACH (range, taken)
            is_free = is_free && (stretch.start < range.start || stretch.start >= range.end);
        if (is_free)
            VECTOR_PUSH(&gaps, (struct gap){stretch, stretch.start});
    }
    return gaps;
}

static const struct range *range_around(const struct icf_region *region, uint64_t address)
{
    for (uint32_t i = 0; i < region->ranges.count; i++) {
        if (address >= region->ranges.items[i].start && address < region->ranges.items[i].end)
            return &region->ranges.items[i];
    }
    return NULL;
}

/* The lowest gap from `lowest` up that has room. If none has, the largest: the unit may yet shrink
 * when strings are merged, and otherwise the linker reports by how much it overflows. */
static struct gap *choose_gap(gap_vector gaps, const struct unit *unit, uint64_t lowest)
{
    struct gap *largest = NULL;
    for (uint32_t i = 0; i < gaps.count; i++) {
        struct gap *gap = &gaps.items[i];
        if (gap->range.start < lowest || !range_around(&unit->placement->region, gap->range.start))
            continue;
        if (align_up(gap->next, unit->alignment) + unit->size <= gap->range.end)
            return gap;
        if (!largest ||
            gap->range.end - gap->range.start > largest->range.end - largest->range.start)
            largest = gap;
    }
    return largest;
}

static unit_vector units_of(const struct plan *plan, const struct icf_placement *placement)
{
    unit_vector units = {0};
    FOR_EACH (unit, plan->units) {
        if (unit->placement == placement)
            VECTOR_PUSH(&units, unit);
    }
    return units;
}

static void fill_gaps(struct plan *plan)
{
    gap_vector gaps = find_gaps(plan);
    FOR_EACH (unit, plan->units) {
        const struct icf_region *region = &unit->placement->region;
        if (unit->placement->where != PLACE_IN)
            continue;
        uint64_t lowest = 0; /* a placement's units keep their order */
        for (uint32_t i = 0; i < unit_index; i++) {
            if (plan->units.items[i]->placement == unit->placement)
                lowest = plan->units.items[i]->rank;
        }
        struct gap *gap = choose_gap(gaps, unit, lowest);
        unit->rank = gap ? gap->range.start : VECTOR_LAST(region->ranges).end - 1;
        unit->bank = bank_for(plan, *range_around(region, unit->rank));
        if (gap)
            gap->next = align_up(gap->next, unit->alignment) + unit->size;
    }
}

static int compare_units(const void *left, const void *right)
{
    const struct unit *a = *(struct unit *const *)left, *b = *(struct unit *const *)right;
    bool a_floats = a->placement->where == PLACE_IN, b_floats = b->placement->where == PLACE_IN;
    return a->rank != b->rank     ? COMPARE(a->rank, b->rank)
           : a_floats != b_floats ? COMPARE(a_floats, b_floats)
                                  : COMPARE(a->number, b->number);
}

/* Regions may overlap, but each of GNU's keeps its own next free address. */
static void follow_other_banks(const struct plan *plan)
{
    for (uint32_t i = 1; i < plan->units.count; i++) {
        struct unit *unit = plan->units.items[i], *before = plan->units.items[i - 1];
        if (unit->address || unit->bank == before->bank || !banks_overlap(unit->bank, before->bank))
            continue;
        struct span span = unit->placement->span;
        const struct expression *origin = tree_named(EXPRESSION_ORIGIN, span, unit->bank->name);
        unit->address = tree_aligned(tree_operation(EXPRESSION_MAX, origin, end_of(before, span)),
                                     unit->alignment);
    }
}

/* Nothing can go in an empty region. That is no mistake as long as nothing wants to. */
static bool drop_empty_regions(struct plan *plan)
{
    unit_vector kept = {0};
    FOR_EACH (unit, plan->units) {
        const struct icf_placement *placement = unit->placement;
        if (placement->where == PLACE_AT_ADDRESS || placement->region.ranges.count) {
            unit->number = kept.count;
            VECTOR_PUSH(&kept, unit);
        } else if (unit->size || unit == plan->images) {
            report_error_at(plan->context->diagnostics, placement->span,
                            "%s does not fit, because the region is empty",
                            unit->outputs.items[0]->name);
            return false;
        }
    }
    plan->units = kept;
    return true;
}

void icf_choose_addresses(struct plan *plan)
{
    if (!drop_empty_regions(plan) || !make_banks(plan))
        return;
    FOR_EACH (placement, plan->icf->placements) {
        unit_vector units = units_of(plan, placement);
        if (units.count && placement->where == PLACE_AT_END)
            fix_downwards(plan, placement, units);
        else if (units.count && placement->where != PLACE_IN)
            fix_upwards(plan, placement, units);
    }
    fill_gaps(plan);
    VECTOR_SORT(&plan->units, compare_units);
    follow_other_banks(plan);
}
