/* Why did the link fail?
 *
 * The passes only write down what went wrong, once for each place. A person wants one message for
 * each thing to put right. So what merely follows from another failure is left out, the rest are
 * grouped by their cause, and then the groups that will be shown are looked into.
 *
 * Try it: samples/09-link-errors.
 */
#include "linker/check/failures.h"

#include "linker/check/boot.h"
#include "linker/check/check.h"

/* What makes failures one. It has no padding, so it can be hashed. */
struct cause {
    uint64_t kind, number;
    const void *thing, *other_thing;
};

static struct cause cause_of_reference(const struct link *link, const struct failure *failure)
{
    const struct section *section = failure->section;
    struct relocation relocation = section_relocation(link, section, failure->relocation);
    struct referent target = file_referent(link, section->file, relocation.symbol);
    if (relocation.type->formula == FORMULA_UNSUPPORTED)
        return (struct cause){failure->kind, 0, relocation.type, section->file};
    return (struct cause){failure->kind,
                          failure->kind == FAILURE_RELOCATION ? relocation.number : 0,
                          target.global ? (const void *)target.global : target.section,
                          failure->other_output ? section->output : NULL};
}

static struct cause cause_of(const struct link *link, const struct failure *failure)
{
    switch (failure->kind) {
    case FAILURE_REMOVED_TARGET:
    case FAILURE_RELOCATION:
    case FAILURE_CROSS_REFERENCE: return cause_of_reference(link, failure);
    case FAILURE_REGION_FULL:
    case FAILURE_OUTSIDE_REGION: return (struct cause){failure->kind, 0, failure->region};
    case FAILURE_LOAD_OVERLAP:
    case FAILURE_RUN_OVERLAP:
        return (struct cause){FAILURE_LOAD_OVERLAP, 0, overlap_culprit(failure)};
    default: break;
    }
    if (failure->kind == FAILURE_DUPLICATE && is_file_given_twice(failure))
        return (struct cause){failure->kind, 0, failure->file, failure->first_file};
    return (struct cause){failure->kind, failure->symbol ? failure->symbol->id : 0};
}

/* The next name of a file that is given twice. This spares comparing the two files again. */
static bool is_same_copy(struct cause before, const struct failure *failure)
{
    return failure->kind == FAILURE_DUPLICATE && before.kind == FAILURE_DUPLICATE &&
           before.thing == failure->file && before.other_thing == failure->first_file;
}

/* The failures that make addresses meaningless. */
struct upsets {
    bool has_unknown_value;
    VECTOR(const struct region *) full_regions;
    VECTOR(const struct output_section *) strays; /* the first outside each region */
};

static struct upsets find_upsets(const struct link *link)
{
    struct upsets upsets = {0};
    FOR_EACH (failure, link->failures) {
        upsets.has_unknown_value |= failure.kind == FAILURE_SCRIPT_UNDEFINED;
        if (failure.kind == FAILURE_REGION_FULL)
            VECTOR_PUSH(&upsets.full_regions, failure.region);
        if (failure.kind == FAILURE_OUTSIDE_REGION &&
            (!upsets.strays.count || VECTOR_LAST(upsets.strays)->region != failure.region))
            VECTOR_PUSH(&upsets.strays, failure.output);
    }
    return upsets;
}

static bool reaches_past(const struct region *region, uint64_t end)
{
    return end > region->origin + region->length;
}

/* Some of the section lies beyond the region that it was meant for, and that is being reported. */
static bool has_spilled(const struct upsets *upsets, const struct output_section *output)
{
    FOR_EACH (region, upsets->full_regions) {
        if (output &&
            ((output->region == region && reaches_past(region, output->address + output->size)) ||
             (output->load_region == region &&
              reaches_past(region, output->load_address + output->size))))
            return true;
    }
    return false;
}

static bool follows_stray(const struct upsets *upsets, const struct failure *full)
{
    FOR_EACH (stray, upsets->strays) {
        if (stray->region == full->region && stray->index < full->output->index)
            return true;
    }
    return false;
}

static bool has_spilled_end(const struct link *link, const struct upsets *upsets,
                            const struct failure *failure)
{
    struct relocation_result result =
        relocation_prepare(link, failure->section, failure->relocation);
    const struct section *target = result.referent.section;
    if (result.fault || (target && target->output == failure->section->output))
        return false; /* it would be no nearer in a larger region */
    return has_spilled(upsets, failure->section->output) ||
           (target && has_spilled(upsets, target->output));
}

/* It would go away if another failure were put right. */
static bool is_consequence(const struct link *link, const struct upsets *upsets,
                           const struct failure *failure)
{
    switch (failure->kind) {
    case FAILURE_REGION_FULL: return upsets->has_unknown_value || follows_stray(upsets, failure);
    case FAILURE_OUTSIDE_REGION: return upsets->has_unknown_value;
    case FAILURE_LOAD_OVERLAP:
    case FAILURE_RUN_OVERLAP:
        return upsets->has_unknown_value || has_spilled(upsets, failure->output) ||
               has_spilled(upsets, failure->other_output);
    case FAILURE_RELOCATION:
        return (upsets->has_unknown_value && failure->symbol && failure->symbol->scripted) ||
               (upsets->full_regions.count && has_spilled_end(link, upsets, failure));
    case FAILURE_NO_ENTRY: return !check_is_on(link, ENTRY_CHECK);
    default: return false;
    }
}

typedef VECTOR(failure_group *) group_vector;

/* The group that has that cause. If there is none yet, it is `fresh`, or a new one for NULL. */
static failure_group *group_for(struct name_table *groups, struct cause cause, failure_group *fresh)
{
    failure_group *group = name_table_find_bytes(groups, &cause, sizeof cause);
    if (!group) {
        group = fresh ? fresh : NEW(failure_group);
        *name_table_place_bytes(groups, arena_copy(&cause, sizeof cause), sizeof cause) = group;
    }
    return group;
}

/* In the order of their first failures. */
static group_vector group_failures(const struct link *link)
{
    struct upsets upsets = find_upsets(link);
    struct name_table by_cause = {0};
    group_vector groups = {0};
    struct cause cause = {0};
    for (uint32_t i = 0; i < link->failures.count; i++) {
        const struct failure *failure = &link->failures.items[i];
        if (is_consequence(link, &upsets, failure))
            continue;
        if (!is_same_copy(cause, failure))
            cause = cause_of(link, failure);
        failure_group *group = group_for(&by_cause, cause, NULL);
        if (!group->count)
            VECTOR_PUSH(&groups, group);
        VECTOR_PUSH(group, failure);
    }
    return groups;
}

/* Each undefined name has a group so far. But one fix serves for all the missing system calls, and
 * one for all that a library would have defined, so the first group of each takes in the others. */
static group_vector join_names(struct facts *facts, group_vector groups)
{
    struct name_table by_fix = {0};
    group_vector joined = {0};
    FOR_EACH (group, groups) {
        struct cause fix = {lacks_system_call(facts, *group), 0, library_too_early(*group)};
        failure_group *first = fix.kind || fix.thing ? group_for(&by_fix, fix, group) : group;
        if (first == group) {
            VECTOR_PUSH(&joined, group);
            continue;
        }
        FOR_EACH (use, *group)
            VECTOR_PUSH(first, use);
    }
    return joined;
}

/* It keeps GNU ld's words, which editors and search engines know. */
static const char *headline(const struct link *link, failure_group group)
{
    const struct failure *failure = group.items[0];
    const char *name = failure->symbol ? symbol_display_name(link, failure->symbol->name) : "";
    switch (failure->kind) {
    case FAILURE_UNDEFINED: return undefined_headline(link, group);
    case FAILURE_REQUIRED: return text_format("required symbol `%s' not defined", name);
    case FAILURE_SCRIPT_UNDEFINED:
        return text_format("undefined symbol `%s' referenced in expression", name);
    case FAILURE_NO_ENTRY:
        return text_format("cannot find entry symbol %s; defaulting to %08x", link->options.entry,
                           link->entry);
    case FAILURE_DUPLICATE: return text_format("multiple definition of `%s'", name);
    case FAILURE_REMOVED_TARGET:
    case FAILURE_RELOCATION:
    case FAILURE_CROSS_REFERENCE: return reference_headline(link, failure);
    default: return no_room_headline(failure);
    }
}

static void (*const explainers[])(struct facts *, struct diagnostic *, failure_group) = {
    [FAILURE_UNDEFINED] = explain_undefined,
    [FAILURE_REQUIRED] = explain_undefined,
    [FAILURE_SCRIPT_UNDEFINED] = explain_undefined,
    [FAILURE_NO_ENTRY] = explain_missing_entry,
    [FAILURE_DUPLICATE] = explain_duplicate,
    [FAILURE_REMOVED_TARGET] = explain_removed_target,
    [FAILURE_RELOCATION] = explain_relocation,
    [FAILURE_CROSS_REFERENCE] = explain_cross_reference,
    [FAILURE_REGION_FULL] = explain_full_region,
    [FAILURE_OUTSIDE_REGION] = explain_outside_region,
    [FAILURE_LOAD_OVERLAP] = explain_overlap,
    [FAILURE_RUN_OVERLAP] = explain_overlap,
};

static enum severity severity_of(const struct link *link, failure_group group)
{
    FOR_EACH (failure, group) {
        if (failure->kind == FAILURE_NO_ENTRY)
            return check_severity(link);
        if (!failure->is_tolerated)
            return SEVERITY_ERROR;
    }
    return SEVERITY_WARNING;
}

void note_other_places(struct facts *facts, struct diagnostic *message, failure_group group)
{
    string_vector files = {0};
    for (uint32_t i = 1; i < group.count; i++) {
        const struct section *section = group.items[i]->section;
        const char *file = section ? file_label(facts, section->file) : NULL;
        if (file && (!files.count || VECTOR_LAST(files) != file))
            VECTOR_PUSH(&files, file);
    }
    if (files.count)
        diagnostic_note(message, "also", "at %s more place%s, in %s", text_grouped(group.count - 1),
                        group.count == 2 ? "" : "s", list_text(files));
}

void explain_failures(const struct link *link, struct diagnostics *diagnostics)
{
    struct facts facts = {link};
    reword_mismatches(&facts, diagnostics);
    group_vector groups = join_names(&facts, group_failures(link));
    FOR_EACH (group, groups) {
        const struct failure *first = group->items[0];
        enum severity severity = severity_of(link, *group);
        struct diagnostic *message =
            report(diagnostics, severity, first->span, "%s", headline(link, *group));
        if (!message->place && first->file)
            message->place = file_label(&facts, first->file);
        if (will_be_shown(diagnostics, severity))
            explainers[first->kind](&facts, message, *group);
    }
    facts_close(&facts);
}
