/* Sections that no line of the script takes, and sections that INSERT splices in.
 *
 * An orphan is not an error. It gets an output section of its own name, right after the one that is
 * most like it, and in the same region. That is handy for debug sections. For variables it is a
 * trap: they land beside .data or .bss, but outside the range that the start-up code initialises.
 *
 * Try it: --explain=layout tells where each orphan went, and --orphan-handling=error forbids them.
 */
#include "linker/layout/parts.h"

enum kind { CODE, CONSTANTS, THREAD_DATA, DATA, ZEROS, NOTES, UNALLOCATED, DEBUG, KIND_COUNT };

/* An orphan follows the section with the usual name for its kind, if the script has one. */
static const char *const usual_names[KIND_COUNT] = {
    [CODE] = ".text", [CONSTANTS] = ".rodata", [THREAD_DATA] = ".tdata",  [DATA] = ".data",
    [ZEROS] = ".bss", [NOTES] = ".interp",     [UNALLOCATED] = ".comment"};

/* Orphans of one kind stand together, in the order of the inputs. */
struct family {
    struct output_section *anchor;
    struct step *youngest;
};

static enum kind kind_of(const struct section *section)
{
    unsigned traits = section_traits(section);
    if (!(traits & TRAIT_ALLOCATED))
        return section->is_debug ? DEBUG : UNALLOCATED;
    if (section->type == SHT_NOTE)
        return NOTES;
    if (traits & TRAIT_THREAD_LOCAL)
        return THREAD_DATA;
    if (!(traits & TRAIT_CONTENTS))
        return ZEROS;
    if (!(traits & TRAIT_READ_ONLY))
        return DATA;
    return traits & TRAIT_CODE ? CODE : CONSTANTS;
}

/* The last output that agrees with `traits` in those of `mask`, and in ELF type if one is given. */
static struct output_section *last_like(const struct link *link, unsigned traits, unsigned mask,
                                        const uint32_t *elf_type)
{
    struct output_section *found = NULL;
    FOR_EACH_STEP (step, link->plan) {
        struct output_section *output = step->output;
        if (step->kind == STEP_OUTPUT && !((output->traits ^ traits) & mask) &&
            !(elf_type && output->exists && output->elf_type != *elf_type))
            found = output;
    }
    return found;
}

enum { PRESENCE = TRAIT_ALLOCATED | TRAIT_LOADED | TRAIT_CONTENTS };

/* Failing a section just like it, code follows code, constants follow what is read-only, data
 * follows what is loaded, and zeros follow whatever takes memory. */
static struct output_section *nearest_kin(const struct link *link, unsigned traits,
                                          const uint32_t *elf_type)
{
    if (!(traits & TRAIT_ALLOCATED))
        return last_like(link, traits, TRAIT_DEBUG, NULL);
    if (traits & TRAIT_CODE)
        return last_like(link, traits, PRESENCE | TRAIT_CODE | TRAIT_THREAD_LOCAL, elf_type);
    if (traits & TRAIT_READ_ONLY)
        return last_like(link, traits, PRESENCE | TRAIT_READ_ONLY, elf_type);
    if (traits & TRAIT_THREAD_LOCAL) {
        struct output_section *first_values =
            last_like(link, traits | PRESENCE, PRESENCE | TRAIT_THREAD_LOCAL, NULL);
        return first_values ? first_values : last_like(link, PRESENCE, PRESENCE, NULL);
    }
    return last_like(link, traits,
                     traits & TRAIT_CONTENTS ? PRESENCE | TRAIT_THREAD_LOCAL : TRAIT_ALLOCATED,
                     elf_type);
}

static struct output_section *find_anchor(const struct link *link, struct family *family,
                                          const struct section *section)
{
    const char *usual = usual_names[kind_of(section)];
    if (!family->anchor && usual)
        family->anchor = output_find(link, usual);
    unsigned traits = section_traits(section);
    const unsigned all = PRESENCE | TRAIT_READ_ONLY | TRAIT_CODE | TRAIT_THREAD_LOCAL;
    const uint32_t *const tries[] = {&section->type, NULL};
    for (size_t i = 0; i < COUNT_OF(tries) && !family->anchor; i++) {
        family->anchor = last_like(link, traits, all, tries[i]);
        struct output_section *kin = family->anchor ? NULL : nearest_kin(link, traits, tries[i]);
        if (kin)
            return kin;
    }
    return family->anchor;
}

static bool assigns_dot(const struct step *step)
{
    return step->kind == STEP_ASSIGNMENT && !step->statement->assignment.name;
}

/* The step after which something that follows `anchor` goes; NULL for the very start.
 *
 * Symbols assigned after a section mark its end, so they stay with it. An assignment to dot
 * prepares the next section, so it stays with that one. With no anchor, the first assignment to dot
 * says where the whole program starts. */
static struct step *place_after(const struct link *link, const struct output_section *anchor)
{
    struct step *previous = anchor ? anchor->step : NULL, *before_dot = NULL;
    bool has_dot = false, skips_dot = !anchor;
    for (struct step *step = anchor ? previous->next : link->plan.first; step; step = step->next) {
        if (step->kind == STEP_OUTPUT) {
            const struct output_section *next = step->output;
            return has_dot && (!next->has_inputs || output_has(next, TRAIT_ALLOCATED)) ? before_dot
                                                                                       : previous;
        }
        if (assigns_dot(step) && !has_dot) {
            has_dot = !skips_dot;
            skips_dot = false;
            before_dot = previous;
        }
        previous = step;
    }
    return previous;
}

static void splice(struct step_list *plan, struct step *after, struct step *first,
                   struct step *last)
{
    struct step **place = after ? &after->next : &plan->first;
    last->next = *place;
    *place = first;
    if (!last->next)
        plan->last = last;
}

static struct output_section *make_output(struct link *link, struct section_description description)
{
    return output_new(link, arena_copy(&description, sizeof description), NULL);
}

struct output_section *output_append(struct link *link, const char *name)
{
    struct output_section *output = make_output(link, (struct section_description){name});
    step_append(&link->plan, output->step);
    return output;
}

static struct output_section *new_home(struct link *link, struct family *family,
                                       const struct section *section)
{
    static const struct expression zero = {EXPRESSION_NUMBER};
    const struct output_section *anchor = find_anchor(link, family, section);
    struct section_description description = {section->name};
    if (!section_is_allocated(section) || link->options.relocatable)
        description.address = &zero;
    if (anchor && section_is_allocated(section)) {
        description.region = anchor->description->region;
        description.load_region = anchor->description->load_region;
        description.segments = anchor->description->segments;
    }
    struct output_section *output = make_output(link, description);
    const char *usual = usual_names[kind_of(section)];
    output->follows = anchor;
    output->orphan_reason = !anchor                                    ? ORPHAN_FIRST
                            : usual && text_equal(anchor->name, usual) ? ORPHAN_AFTER_NAME
                                                                       : ORPHAN_AFTER_KIND;
    splice(&link->plan, family->youngest ? family->youngest : place_after(link, anchor),
           output->step, output->step);
    family->youngest = output->step;
    return output;
}

/* An output section of the orphan's own name takes it, unless the two are too unlike. */
static struct output_section *namesake_for(const struct link *link, const struct section *section)
{
    struct output_section *unused = NULL;
    for (struct output_section *output = output_find(link, section->name); output;
         output = output->namesake) {
        if (output->is_ruled_out || output->description->constraint)
            continue;
        bool is_alike =
            !((output->traits ^ section_traits(section)) & (TRAIT_ALLOCATED | TRAIT_LOADED));
        if (!output->exists)
            unused = output;
        else if (output->has_inputs
                     ? is_alike && (output->elf_type == section->type || !link->options.relocatable)
                     : !output->traits && output->description->type != SECTION_NOLOAD)
            return output;
    }
    return unused;
}

static struct output_section *home_for(struct link *link, struct family *families,
                                       const struct section *section)
{
    if (section->is_common) {
        struct output_section *bss = output_find(link, ".bss");
        return bss ? bss : output_append(link, ".bss");
    }
    bool stands_alone = link->options.unique_orphans || section_is_unique(link, section);
    struct output_section *output = stands_alone ? NULL : namesake_for(link, section);
    if (output)
        return output;
    output = new_home(link, &families[kind_of(section)], section);
    if (stands_alone)
        output_withdraw_name(link, output);
    return output;
}

static void report_orphan(struct link *link, const struct section *section)
{
    if (section->is_common || section->file->kind == FILE_LINKER)
        return;
    if (link->options.orphan_handling == ORPHANS_ERROR)
        report_error(&link->diagnostics, "unplaced orphan section `%s' from `%s'", section->name,
                     section->file->name);
    else if (link->options.orphan_handling == ORPHANS_WARN)
        report_warning(&link->diagnostics,
                       "orphan section `%s' from `%s' being placed in section `%s'", section->name,
                       section->file->name, section->output->name);
}

void place_orphans(struct link *link)
{
    struct family families[KIND_COUNT] = {0};
    FOR_EACH (section, link->orphans) {
        if (link->options.orphan_handling == ORPHANS_DISCARD && !section->is_common) {
            section->fate = FATE_DISCARDED;
            continue;
        }
        struct output_section *output = home_for(link, families, section);
        struct step *last = output->body.last;
        if (!last || last->statement)
            step_append(&output->body, last = step_new(STEP_INPUTS, NULL, output));
        section->rule = last;
        VECTOR_PUSH(&last->inputs, section);
        output_take(output, section);
        report_orphan(link, section);
    }
}

/* The output section that the inserted steps are to follow; NULL for the very start. */
static bool find_insert_anchor(struct link *link, const struct statement *insert,
                               const struct output_section **anchor)
{
    *anchor = NULL;
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind != STEP_OUTPUT || step->output->is_ruled_out)
            continue;
        bool is_named = text_equal(step->output->name, insert->name);
        if (!is_named || insert->kind == STATEMENT_INSERT_AFTER)
            *anchor = step->output;
        if (is_named)
            return true;
    }
    report_error_at(&link->diagnostics, insert->span, "%s not found for insert", insert->name);
    return false;
}

/* INSERT moves all that stands before it in the plan. */
void carry_out_inserts(struct link *link)
{
    struct step *last = NULL;
    for (struct step *step = link->plan.first; step;) {
        if (step->kind != STEP_INSERT) {
            last = step;
            step = step->next;
            continue;
        }
        struct step *first = link->plan.first;
        link->plan.first = step->next;
        if (!step->next)
            link->plan.last = NULL;
        const struct output_section *anchor;
        if (find_insert_anchor(link, step->statement, &anchor) && last)
            splice(&link->plan, place_after(link, anchor), first, last);
        last = NULL;
        step = link->plan.first;
    }
}
