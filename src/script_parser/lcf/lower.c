/* Writing an .lcf file down as a GNU script. */
#include <elf.h>

#include "script_parser/lcf/lcf.h"

/* How far a segment has been filled. */
struct progress {
    const struct expression *start; /* NULL until its first section */
    const char *last_section;
    uint32_t section_count;
    bool has_moved_load; /* one of its sections has AT */
};

struct writer {
    const struct lcf *lcf;
    struct inventory *inventory;
    struct group *groups;      /* by selector number */
    struct progress *progress; /* by segment number */
    bool has_moved_load;       /* a section outside every GNU region has AT */
    struct name_table section_names;
    struct name_table homes; /* for a symbol or section, the segment in which its address lies */
    statement_vector sections, checks;
};

static const struct expression *absolute(const struct expression *value)
{
    return tree_operation(EXPRESSION_ABSOLUTE, value, NULL);
}

/* Inside a section GNU ld computes with offsets, so that `x & ~15` would not align an address. */
static const struct expression *with_addresses(const struct expression *value, bool is_summand)
{
    if (value->kind == EXPRESSION_DOT || value->kind == EXPRESSION_SYMBOL ||
        value->kind == EXPRESSION_ALIGN_DOT)
        return is_summand ? value : absolute(value);
    is_summand =
        is_summand && (value->kind == EXPRESSION_ADD || value->kind == EXPRESSION_SUBTRACT);
    struct expression copy = *value;
    for (size_t i = 0; i < COUNT_OF(copy.operands) && copy.operands[i]; i++)
        copy.operands[i] = with_addresses(copy.operands[i], is_summand);
    return tree_expression(copy);
}

/* `.`, `ALIGN(4)` or `. + 8`: a place in the section, and to GNU ld too. */
static bool is_place(const struct expression *value)
{
    if (value->kind == EXPRESSION_ADD)
        return is_place(value->operands[0]) && value->operands[1]->kind == EXPRESSION_NUMBER;
    return value->kind == EXPRESSION_DOT || value->kind == EXPRESSION_ALIGN_DOT;
}

/* The segment that an address seems to lie in: that of the first term, in `__ROM_AT + 4`. */
static const struct lcf_segment *home_of(const struct writer *writer,
                                         const struct expression *value,
                                         const struct lcf_segment *current)
{
    while (value->kind == EXPRESSION_ADD)
        value = value->operands[0];
    if (value->kind == EXPRESSION_SYMBOL || value->kind == EXPRESSION_ADDR)
        return name_table_find(&writer->homes, value->name);
    return is_place(value) ? current : NULL;
}

static void note_home(struct writer *writer, struct assignment assignment,
                      const struct lcf_segment *current)
{
    if (assignment.name) {
        const struct lcf_segment *home = home_of(writer, assignment.value, current);
        *name_table_place(&writer->homes, assignment.name) = (void *)home;
    }
}

/* Inside a section GNU ld takes a number for an offset from the section's start. CodeWarrior
 * does not. */
static void write_statement(struct writer *writer, const struct lcf_section *section,
                            const struct statement *written, statement_vector *body)
{
    struct statement *statement = arena_copy(written, sizeof *written);
    if (statement->kind == STATEMENT_DATA) {
        statement->data.value = with_addresses(statement->data.value, true);
    } else {
        note_home(writer, statement->assignment, section->segment);
        if (!is_place(statement->assignment.value))
            statement->assignment.value =
                absolute(with_addresses(statement->assignment.value, true));
    }
    VECTOR_PUSH(body, statement);
}

/* SUBALIGN says the same as ALIGNALL if that stands above all inputs and none asks for more. */
static uint64_t common_alignment(const struct writer *writer, const struct lcf_section *section)
{
    uint64_t common = 0;
    FOR_EACH (line, section->lines) {
        if (!line.selector)
            continue;
        uint64_t asked = line.selector->alignment;
        if (!asked || (common && asked != common) ||
            writer->groups[line.selector->number].alignment > asked)
            return 0;
        common = asked;
    }
    return common;
}

static void write_selector(struct writer *writer, const struct lcf_selector *selector,
                           struct section_description *description)
{
    struct group *group = &writer->groups[selector->number];
    group->align_each = description->input_alignment ? 0 : selector->alignment;
    FOR_EACH (name, group->names)
        group_write_rules(writer->inventory, group, name, &description->body);
    if (selector->is_constructors)
        tree_add_data(&description->body, 4, tree_number(selector->span, 0));
}

static uint64_t largest_alignment(const struct writer *writer, const struct lcf_section *section)
{
    uint64_t largest = 1;
    FOR_EACH (line, section->lines) {
        if (line.selector && writer->groups[line.selector->number].alignment > largest)
            largest = writer->groups[line.selector->number].alignment;
    }
    return largest;
}

/* The highest end among the segments that `segment` comes after. `seen` has those visited. */
static const struct expression *highest_end(struct writer *writer,
                                            const struct lcf_segment *segment, bool *seen)
{
    const struct expression *highest = NULL;
    FOR_EACH (other, segment->after) {
        if (seen[other->number])
            continue;
        seen[other->number] = true;
        const struct progress *progress = &writer->progress[other->number];
        if (progress->section_count < other->section_count)
            report_error_at(writer->inventory->diagnostics, segment->span,
                            "AFTER(%s) is supported only if all sections of %s stand above those "
                            "of %s",
                            other->region.name, other->region.name, segment->region.name);
        const struct expression *end = progress->last_section
                                           ? tree_section_end(segment->span, progress->last_section)
                                       : other->region.origin ? other->region.origin
                                                              : highest_end(writer, other, seen);
        if (end)
            highest = highest ? tree_operation(EXPRESSION_MAX, highest, end) : end;
    }
    return highest;
}

static void check_fit(struct writer *writer, const struct lcf_segment *segment,
                      const struct expression *end, const char *what)
{
    if (!segment || !segment->region.length)
        return;
    const char *name = segment->region.name;
    const struct expression *limit =
        segment->region.origin
            ? tree_region_end(end->span, name)
            : tree_operation(EXPRESSION_ADD, writer->progress[segment->number].start,
                             segment->region.length);
    tree_add_limit(&writer->checks, end, limit,
                   text_format("segment %s overflowed: %s does not fit", name, what));
}

/* A GNU region must start at a constant, so the sections of an AFTER segment get addresses. */
static void place_in_segment(struct writer *writer, const struct lcf_section *section,
                             struct section_description *description)
{
    const struct lcf_segment *segment = section->segment;
    struct progress *progress = &writer->progress[segment->number];
    if (segment->region.origin) {
        description->region = segment->region.name;
    } else {
        if (!progress->last_section)
            progress->start = highest_end(writer, segment, NEW_ARRAY(bool, MOST_SEGMENTS));
        description->address = tree_aligned(
            progress->last_section ? tree_section_end(section->span, progress->last_section)
                                   : progress->start,
            largest_alignment(writer, section));
        check_fit(writer, segment, tree_section_end(section->span, description->name),
                  section->name);
    }
    progress->last_section = description->name;
    progress->section_count++;
    *name_table_place(&writer->homes, description->name) = (void *)segment;
}

static bool has_bytes(const struct writer *writer, const struct lcf_section *section)
{
    FOR_EACH (line, section->lines) {
        if (line.statement && line.statement->kind == STATEMENT_DATA)
            return true;
        if (!line.selector)
            continue;
        FOR_EACH (member, writer->groups[line.selector->number].members) {
            if (member->section.type != SHT_NOBITS)
                return true;
        }
    }
    return false;
}

/* GNU ld lets a section inherit the distance between the two addresses of the one before it. */
static void choose_load_address(struct writer *writer, const struct lcf_section *section,
                                struct section_description *description)
{
    struct span span = section->span;
    bool *has_moved_load = section->segment && section->segment->region.origin
                               ? &writer->progress[section->segment->number].has_moved_load
                               : &writer->has_moved_load;
    if (!section->load_address) {
        if (*has_moved_load && section->lines.count)
            description->load_address = tree_named(EXPRESSION_ADDR, span, description->name);
        return;
    }
    *has_moved_load = true;
    description->load_address = section->load_address;
    if (has_bytes(writer, section)) /* no linker checks that what AT places is still in the flash */
        check_fit(writer, home_of(writer, section->load_address, NULL),
                  tree_operation(EXPRESSION_ADD,
                                 tree_named(EXPRESSION_LOADADDR, span, description->name),
                                 tree_named(EXPRESSION_SIZEOF, span, description->name)),
                  text_format("the image of %s", section->name));
}

static void write_section(struct writer *writer, const struct lcf_section *section)
{
    struct section_description *description = tree_add_section(
        &writer->sections, section->span, tree_fresh_name(&writer->section_names, section->name));
    if (section->segment)
        place_in_segment(writer, section, description);
    else
        description->address = section->load_address;
    choose_load_address(writer, section, description);
    uint64_t common = common_alignment(writer, section);
    if (common)
        description->input_alignment = tree_number(section->span, common);
    FOR_EACH (line, section->lines) {
        if (line.selector)
            write_selector(writer, line.selector, description);
        else
            write_statement(writer, section, line.statement, &description->body);
    }
}

/* CodeWarrior has unwind tables of its own, so its scripts have no place for GCC's. As orphans they
 * would follow the code, just where those scripts put the image of the variables. */
static void discard_unwind_tables(struct writer *writer)
{
    struct group unwanted = {writer->lcf->span};
    FOR_EACH (stock, writer->inventory->all) {
        if (!stock->group &&
            (stock->section.type == SHT_ARM_EXIDX || text_equal(stock->section.name, ".eh_frame")))
            group_add(&unwanted, stock);
    }
    if (!unwanted.members.count)
        return;
    statement_vector *body = &tree_add_section(&writer->sections, unwanted.span, "/DISCARD/")->body;
    string_vector names = group_names(&unwanted);
    FOR_EACH (name, names)
        group_write_rules(writer->inventory, &unwanted, name, body);
}

statement_vector lcf_lower(const struct script *script, script_input_vector inputs,
                           struct script_context *context)
{
    const struct lcf *lcf = script->unlowered;
    struct writer writer = {lcf, inventory_take(inputs, context->diagnostics)};
    writer.groups = lcf_classify(lcf, writer.inventory);
    writer.progress = NEW_ARRAY(struct progress, lcf->segments.count);

    statement_vector result = {0};
    FOR_EACH (segment, lcf->segments) {
        struct region_description region = segment->region;
        if (!region.origin)
            continue;
        if (!region.length)
            region.length = tree_number(segment->span, ((uint64_t)1 << 32) - region.origin->number);
        tree_add(&result, STATEMENT_REGION, segment->span)->region = region;
    }
    const struct lcf_segment *current = NULL;
    FOR_EACH (line, lcf->lines) {
        if (line.section) {
            write_section(&writer, line.section);
            current = line.section->segment;
        } else {
            note_home(&writer, line.statement->assignment, current);
            VECTOR_PUSH(&writer.sections, line.statement);
        }
    }
    discard_unwind_tables(&writer);
    FOR_EACH (check, writer.checks)
        VECTOR_PUSH(&writer.sections, check);
    tree_add(&result, STATEMENT_SECTIONS, lcf->span)->block = writer.sections;
    return result;
}
