/* Checks that the finished layout is one that memory can hold, and that keeps the script's bans. */
#include "linker/layout/parts.h"
#include "linker/model/got.h"
#include "linker/model/relocation.h"

#define ADDRESS_SPACE ((uint64_t)1 << 32)
enum { MOST_CONTENTS = 1 << 30, MOST_OUTPUT_SECTIONS = 32000 };

/* A location counter that went below zero has wrapped round, and may have come back in range. */
static bool has_wrapped(const struct output_section *output)
{
    FOR_EACH_STEP (step, output->body) {
        if (step->dot_after < step->dot_before && step->dot_before >= ADDRESS_SPACE)
            return true;
    }
    return false;
}

static void check_limits(struct link *link)
{
    uint64_t contents = 0;
    FOR_EACH (output, link->outputs) {
        uint64_t highest = output->address;
        if (output_has(output, TRAIT_LOADED) && output->load_address > highest)
            highest = output->load_address;
        contents += output_has(output, TRAIT_CONTENTS) ? output->size : 0;
        if (highest >= ADDRESS_SPACE || output->size >= ADDRESS_SPACE ||
            output->size > ADDRESS_SPACE - highest || has_wrapped(output)) {
            report_error_at(&link->diagnostics, output_span(output),
                            "section %s reaches past the end of the 32-bit address space",
                            output->name);
            return;
        }
        if (contents > MOST_CONTENTS) {
            report_error_at(
                &link->diagnostics, output_span(output),
                "section %s, of %s bytes, makes the output larger than the limit of 1 GiB",
                output->name, text_grouped(output->size));
            return;
        }
    }
    if (link->outputs.count > MOST_OUTPUT_SECTIONS)
        diagnostic_fix(report_error(&link->diagnostics,
                                    "the output would have %s sections, and the limit is %s",
                                    text_grouped(link->outputs.count),
                                    text_grouped(MOST_OUTPUT_SECTIONS)),
                       "gather them in the script, as with *(.text .text.*)");
}

struct range {
    uint64_t start, end;
    const struct output_section *output;
};

typedef VECTOR(struct range) range_vector;

static int compare_ranges(const void *left, const void *right)
{
    const struct range *a = left, *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start)
                                : COMPARE(a->output->index, b->output->index);
}

/* The script sets room aside there, and the program has no name for it. */
static bool is_idle_room(const struct link *link, const struct output_section *output)
{
    FOR_EACH_STEP (step, output->body) {
        const char *name = step->kind == STEP_ASSIGNMENT && step->statement
                               ? step->statement->assignment.name
                               : NULL;
        const struct symbol *symbol = name ? symbol_find(link, name) : NULL;
        if (step->inputs.count || step->kind == STEP_DATA || (symbol && symbol->is_referenced))
            return false;
    }
    return true;
}

/* Sections that start at the same address are overlays: they take turns in that memory. Once GNU ld
 * sees one such pair it accepts any overlap of addresses, so there the others are only warnings. */
static void check_ranges(struct link *link, range_vector ranges, enum failure_kind kind)
{
    VECTOR_SORT(&ranges, compare_ranges);
    bool has_overlays = false;
    for (uint32_t i = 1; i < ranges.count && kind == FAILURE_RUN_OVERLAP; i++)
        has_overlays |= ranges.items[i].start == ranges.items[i - 1].start;
    if (has_overlays) {
        range_vector in_use = {0};
        FOR_EACH (range, ranges) {
            if (!is_idle_room(link, range.output))
                VECTOR_PUSH(&in_use, range);
        }
        ranges = in_use;
    }
    const struct range *furthest = ranges.items;
    for (uint32_t i = 1; i < ranges.count; i++) {
        const struct range *range = &ranges.items[i];
        const struct output_section *a = range->output, *b = furthest->output;
        bool is_told = kind == FAILURE_RUN_OVERLAP && a->address == a->load_address &&
                       b->address == b->load_address && output_has(a, TRAIT_LOADED) &&
                       output_has(b, TRAIT_LOADED);
        if (range->start < furthest->end && !is_told &&
            !(has_overlays && range->start == furthest->start))
            link_fail(link, (struct failure){kind, .output = a, .other_output = b,
                                             .span = output_span(a), .is_tolerated = has_overlays});
        if (range->end > furthest->end)
            furthest = range;
    }
}

static void check_overlaps(struct link *link)
{
    range_vector loaded = {0}, running = {0};
    FOR_EACH (output, link->outputs) {
        if (!output_takes_room(output) || !output->size)
            continue;
        VECTOR_PUSH(&running,
                    (struct range){output->address, output->address + output->size, output});
        if (output_has(output, TRAIT_LOADED))
            VECTOR_PUSH(&loaded, (struct range){output->load_address,
                                                output->load_address + output->size, output});
    }
    check_ranges(link, loaded, FAILURE_LOAD_OVERLAP);
    check_ranges(link, running, FAILURE_RUN_OVERLAP);
}

static bool is_named_in(string_vector names, const struct output_section *output)
{
    FOR_EACH (name, names) {
        if (text_equal(name, output->name))
            return true;
    }
    return false;
}

/* No section in `from` may refer to another that is in `to`. */
static void check_ban(struct link *link, string_vector from, string_vector to, struct span span)
{
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            if (!section->output || !section->relocation_count ||
                !is_named_in(from, section->output))
                continue;
            for (uint32_t i = 0; i < section->relocation_count; i++) {
                struct referent referent =
                    file_referent(link, file, section_relocation(link, section, i).symbol);
                const struct output_section *target =
                    referent.section ? referent.section->output : NULL;
                if (referent.global && referent.global->scripted)
                    target = referent.global->scripted->output;
                if (target && target != section->output && is_named_in(to, target))
                    link_fail(link, (struct failure){FAILURE_CROSS_REFERENCE, i, .section = section,
                                                     .other_output = target, .span = span});
            }
        }
    }
}

static void check_cross_references(struct link *link)
{
    FOR_EACH (statement, link->statements) {
        if (statement->kind == STATEMENT_NOCROSSREFS)
            check_ban(link, statement->names, statement->names, statement->span);
        else if (statement->kind == STATEMENT_NOCROSSREFS_TO && statement->names.count)
            check_ban(link, statement->names, (string_vector){statement->names.items, 1},
                      statement->span);
    }
    FOR_EACH_STEP (step, link->plan) {
        const struct overlay *overlay = step->kind == STEP_OUTPUT ? step->output->overlay : NULL;
        if (!overlay || !overlay->no_cross_references ||
            overlay->members.items[0] != step->statement)
            continue;
        string_vector names = {0};
        FOR_EACH (member, overlay->members)
            VECTOR_PUSH(&names, member->section->name);
        check_ban(link, names, names, step->statement->span);
    }
}

static bool is_declared_segment(const struct link *link, const char *name)
{
    FOR_EACH (segment, link->segments) {
        if (segment.description && text_equal(segment.description->name, name))
            return true;
    }
    return text_equal(name, "NONE");
}

static bool has_declared_segments(const struct link *link)
{
    return link->segments.count && VECTOR_LAST(link->segments).description;
}

static void check_segments(struct link *link)
{
    bool has_declared = has_declared_segments(link);
    FOR_EACH (output, link->outputs) {
        FOR_EACH (name, output->description->segments) {
            if (has_declared && !is_declared_segment(link, name))
                report_error_at(&link->diagnostics, output_span(output),
                                "section `%s' assigned to non-existent phdr `%s'", output->name,
                                name);
        }
    }
    bool has_names = false;
    FOR_EACH_STEP (step, link->plan)
        has_names |= step->kind == STEP_OUTPUT && step->output->description->segments.count;
    if (has_declared && !has_names)
        diagnostic_fix(report_error(&link->diagnostics, "no sections assigned to phdrs"),
                       "write :NAME after the first output section, with a name from PHDRS");
    FOR_EACH (segment, link->segments) {
        if (link->options.warn_rwx_segments && segment.type == PT_LOAD &&
            segment.flags == (PF_R | PF_W | PF_X))
            report_warning(&link->diagnostics, "%s has a LOAD segment with RWX permissions",
                           link->options.output);
    }
}

/* Start-up code copies a thread's block as one piece. */
static void check_thread_block(struct link *link)
{
    const struct output_section *last = NULL, *between = NULL;
    FOR_EACH (output, link->outputs) {
        if (!output_has(output, TRAIT_ALLOCATED) || !output->size)
            continue;
        if (!output_has(output, TRAIT_THREAD_LOCAL)) {
            between = last ? output : NULL;
        } else if (between) {
            report_error_at(&link->diagnostics, output_span(between),
                            "TLS sections are not adjacent: %s stands between %s and %s",
                            between->name, last->name, output->name);
            return;
        } else {
            last = output;
        }
    }
}

static void check_got(struct link *link)
{
    const struct output_section *home = link->got ? link->got->slots->output : NULL;
    if (home && link->got->slots->size && !output_has(home, TRAIT_CONTENTS))
        report_error_at(&link->diagnostics, output_span(home),
                        "the global offset table is in %s, which NOLOAD leaves without contents",
                        home->name);
}

void verify_layout(struct link *link)
{
    check_limits(link);
    FOR_EACH (name, link->options.required) {
        const struct symbol *symbol = symbol_find(link, name);
        if (!symbol_is_defined(symbol))
            link_fail(link, (struct failure){FAILURE_REQUIRED, .symbol = symbol});
    }
    if (link->options.relocatable)
        return;
    if (!link->options.no_check_sections)
        check_overlaps(link);
    check_cross_references(link);
    check_segments(link);
    if (!has_declared_segments(link)) /* or else the script has taken charge of the block */
        check_thread_block(link);
    check_got(link);
}
