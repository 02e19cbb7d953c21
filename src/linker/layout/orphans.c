/* Sections that no line of the script takes.
 *
 * An orphan is not an error. It gets an output section of its own name, right after the one that is
 * most like it, and in the same region. That is handy for debug sections. For variables it is a
 * trap: they land beside .data or .bss, but outside the range that the start-up code initialises.
 *
 * Try it: --explain=layout tells where each orphan went, and --orphan-handling=error forbids them.
 */
#include "linker/layout/parts.h"

enum kind { CODE, CONSTANTS, THREAD_DATA, DATA, ZEROS, NOTES, TABLES, OTHER, DEBUG, KIND_COUNT };

enum { PRESENCE = TRAIT_ALLOCATED | TRAIT_LOADED | TRAIT_CONTENTS };

/* An orphan follows the section with the usual name for its kind, if the script has one. */
static const struct {
    const char *name;
    unsigned traits; /* what such a section is taken to be like while it is empty */
} usual[KIND_COUNT] = {
    [CODE] = {".text", PRESENCE | TRAIT_READ_ONLY | TRAIT_CODE},
    [CONSTANTS] = {".rodata", PRESENCE | TRAIT_READ_ONLY},
    [THREAD_DATA] = {".tdata", PRESENCE | TRAIT_THREAD_LOCAL},
    [DATA] = {".data", PRESENCE},
    [ZEROS] = {".bss", TRAIT_ALLOCATED},
    [NOTES] = {".interp", PRESENCE | TRAIT_READ_ONLY},
    [OTHER] = {".comment", TRAIT_CONTENTS},
};

/* Orphans of one kind stand together, in the order of the inputs. */
struct family {
    struct output_section *anchor;
    struct output_section *youngest;
};

struct orphanage {
    struct link *link;
    struct family families[KIND_COUNT];
    struct output_section *home_of_commons;
    bool has_row_of_notes;
    struct name_table by_name; /* the allocated orphans: a section_vector for each name */
};

/* What a neighbour should be like. */
struct likeness {
    unsigned traits;
    uint32_t elf_type;
    bool minds_type;
};

static enum kind kind_of(struct likeness orphan)
{
    if (!(orphan.traits & TRAIT_ALLOCATED))
        return orphan.traits & TRAIT_DEBUG ? DEBUG : OTHER;
    if (orphan.elf_type == SHT_NOTE)
        return NOTES;
    if (orphan.traits & TRAIT_THREAD_LOCAL)
        return THREAD_DATA;
    if (!(orphan.traits & TRAIT_CONTENTS))
        return ZEROS;
    if (!(orphan.traits & TRAIT_READ_ONLY))
        return DATA;
    if (orphan.elf_type == SHT_REL)
        return TABLES;
    return orphan.traits & TRAIT_CODE ? CODE : CONSTANTS;
}

static unsigned traits_of(const struct link *link, const struct output_section *output)
{
    for (enum kind kind = 0; !output->exists && kind < KIND_COUNT; kind++) {
        if (usual[kind].name && output->description->type != SECTION_NOLOAD &&
            output == output_find(link, usual[kind].name))
            return usual[kind].traits;
    }
    return output->traits;
}

/* The last output that agrees with the orphan in the traits of `mask`. */
static struct output_section *last_like(const struct link *link, struct likeness orphan,
                                        unsigned mask)
{
    struct output_section *found = NULL;
    FOR_EACH_STEP (step, link->plan) {
        struct output_section *output = step->output;
        if (step->kind == STEP_OUTPUT && !((traits_of(link, output) ^ orphan.traits) & mask) &&
            !(orphan.minds_type && output->exists && output->elf_type != orphan.elf_type))
            found = output;
    }
    return found;
}

/* A thread's first values and its zeros must be neighbours, in that order. */
static struct output_section *thread_kin(const struct link *link, struct likeness orphan)
{
    struct output_section *found = NULL;
    bool is_in_block = false;
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind != STEP_OUTPUT)
            continue;
        unsigned traits = traits_of(link, step->output);
        bool is_threads = traits & TRAIT_THREAD_LOCAL && traits & TRAIT_ALLOCATED;
        if (is_threads ? orphan.traits & ~traits & TRAIT_LOADED : is_in_block)
            break;
        is_in_block = is_threads;
        if (is_threads || (traits & PRESENCE) == PRESENCE)
            found = step->output;
    }
    return found;
}

/* Failing a section just like it, code follows code, constants follow what is read-only, data
 * follows what is loaded, and zeros follow whatever takes memory. */
static struct output_section *nearest_kin(const struct link *link, struct likeness orphan)
{
    if (!(orphan.traits & TRAIT_ALLOCATED))
        return last_like(link, (struct likeness){orphan.traits}, TRAIT_DEBUG);
    if (orphan.traits & TRAIT_CODE)
        return last_like(link, orphan, PRESENCE | TRAIT_CODE | TRAIT_THREAD_LOCAL);
    if (orphan.traits & TRAIT_READ_ONLY)
        return last_like(link, orphan, PRESENCE | TRAIT_READ_ONLY);
    if (orphan.traits & TRAIT_THREAD_LOCAL)
        return thread_kin(link, orphan);
    return last_like(link, orphan,
                     orphan.traits & TRAIT_CONTENTS ? PRESENCE | TRAIT_THREAD_LOCAL
                                                    : TRAIT_ALLOCATED);
}

static struct output_section *last_constants(const struct link *link)
{
    struct output_section *found = NULL;
    FOR_EACH_STEP (step, link->plan) {
        if (step->kind == STEP_OUTPUT &&
            output_has(step->output, TRAIT_ALLOCATED | TRAIT_READ_ONLY))
            found = step->output;
    }
    return found;
}

/* A section of the orphan's own ELF type is preferred to any other. */
static struct output_section *find_anchor(const struct link *link, struct family *family,
                                          struct likeness orphan)
{
    const unsigned all = PRESENCE | TRAIT_READ_ONLY | TRAIT_CODE | TRAIT_THREAD_LOCAL;
    const char *name = usual[kind_of(orphan)].name;
    if (!family->anchor && name)
        family->anchor = output_find(link, name);
    if (!family->anchor && kind_of(orphan) == TABLES)
        family->anchor = last_constants(link);
    if (!family->anchor)
        family->anchor = last_like(link, orphan, all);
    struct output_section *anchor = family->anchor ? family->anchor : nearest_kin(link, orphan);
    orphan.minds_type = false;
    if (!anchor)
        anchor = last_like(link, orphan, all);
    return anchor ? anchor : nearest_kin(link, orphan);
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

/* A new output section is placed for all that will join it: one writable input makes it data. */
static struct likeness likeness_of(const struct orphanage *orphanage, const struct section *first)
{
    unsigned traits = section_traits(first) ^ TRAIT_READ_ONLY;
    const section_vector *namesakes = name_table_find(&orphanage->by_name, first->name);
    for (uint32_t i = 0; namesakes && section_is_allocated(first) && i < namesakes->count; i++) {
        const struct section *other = namesakes->items[i];
        if (!other->output && other->type == first->type)
            traits |= section_traits(other) ^ TRAIT_READ_ONLY;
    }
    return (struct likeness){traits ^ TRAIT_READ_ONLY, first->type, true};
}

static struct output_section *new_home(struct orphanage *orphanage, const struct section *section,
                                       const char *name)
{
    static const struct expression zero = {EXPRESSION_NUMBER};
    struct link *link = orphanage->link;
    struct likeness orphan = likeness_of(orphanage, section);
    struct family *family = &orphanage->families[kind_of(orphan)];
    /* The note of --build-id goes first, where a debugger finds it without reading far. */
    bool is_build_id = section->file->kind == FILE_LINKER && kind_of(orphan) == NOTES;
    const struct output_section *anchor =
        is_build_id ? output_find(link, usual[NOTES].name) : find_anchor(link, family, orphan);
    struct section_description description = {name};
    if (!section_is_allocated(section) || link->options.relocatable)
        description.address = &zero;
    if (anchor && section_is_allocated(section)) {
        description.region = anchor->description->region;
        description.load_region = anchor->description->load_region;
        description.segments = anchor->description->segments;
    }
    struct output_section *output = make_output(link, description);
    const char *usual_name = usual[kind_of(orphan)].name;
    output->follows = anchor;
    output->orphan_reason = !anchor ? ORPHAN_FIRST
                            : usual_name && text_equal(anchor->name, usual_name)
                                ? ORPHAN_AFTER_NAME
                                : ORPHAN_AFTER_KIND;
    struct output_section *sibling = family->youngest;
    struct spot spot = sibling ? (struct spot){sibling->step, sibling} : spot_after(link, anchor);
    if (kind_of(orphan) == NOTES)
        spot = spot_among_notes(link, section, spot, &orphanage->has_row_of_notes);
    else if (orphanage->has_row_of_notes)
        spot = spot_past_notes(link, spot);
    if (kind_of(orphan) == DEBUG)
        spot = (struct spot){link->plan.last, link->created.last};
    plan_splice(&link->plan, spot.in_plan, output->step, output->step);
    output_create(link, output, spot.in_table);
    return family->youngest = output;
}

/* An output section of the orphan's own name takes it, unless the two are too unlike. */
static struct output_section *namesake_for(const struct link *link, const struct section *section,
                                           const char *name)
{
    uint32_t kept_apart = link->options.relocatable ? SHF_MASKOS | SHF_MASKPROC : 0;
    struct output_section *unused = NULL;
    for (struct output_section *output = output_find(link, name); output;
         output = output->namesake) {
        if (output->is_ruled_out || output->is_closed)
            continue;
        bool is_alike =
            !((output->traits ^ section_traits(section)) & (TRAIT_ALLOCATED | TRAIT_LOADED)) &&
            output->elf_type == section->type &&
            !((output->elf_flags ^ section->flags) & kept_apart);
        if (!output->exists)
            unused = output;
        else if (is_alike || (!output->traits && !output->is_kept))
            return output;
    }
    return unused;
}

/* Where the script first names COMMON, if only for another file; or else .bss. */
static struct output_section *find_home_of_commons(struct link *link)
{
    FOR_EACH (rule, link->rules) {
        FOR_EACH (pattern, rule->statement->rule.patterns) {
            if (text_equal(pattern.wildcard, "COMMON") && !rule->output->is_ruled_out &&
                !rule->output->is_discard)
                return rule->output;
        }
    }
    struct output_section *bss = output_find(link, ".bss");
    return bss ? bss : output_append(link, ".bss");
}

static struct output_section *home_for(struct orphanage *orphanage, const struct section *section)
{
    struct link *link = orphanage->link;
    if (section->is_common && !orphanage->home_of_commons)
        orphanage->home_of_commons = find_home_of_commons(link);
    if (section->is_common)
        return orphanage->home_of_commons;
    const char *name = section->type == SHT_REL ? ".rel.dyn" : section->name;
    bool stands_alone = link->options.unique_orphans || section_is_unique(link, section);
    struct output_section *output = stands_alone ? NULL : namesake_for(link, section, name);
    if (output)
        return output;
    output = new_home(orphanage, section, name);
    if (stands_alone)
        output_close(link, output);
    return output;
}

static void report_orphan(struct link *link, const struct section *section)
{
    if (section->is_common || section->file->kind == FILE_LINKER || section_is_placeholder(section))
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
    struct orphanage orphanage = {link};
    FOR_EACH (section, link->orphans) {
        if (!section_is_allocated(section) || link->options.relocatable)
            continue;
        void **namesakes = name_table_place(&orphanage.by_name, section->name);
        if (!*namesakes)
            *namesakes = NEW(section_vector);
        VECTOR_PUSH((section_vector *)*namesakes, section);
    }
    FOR_EACH (section, link->orphans) {
        struct output_section *output = home_for(&orphanage, section);
        output_bring_about(link, output);
        struct step *last = output->body.last;
        if (!last || last->statement)
            step_append(&output->body, last = step_new(STEP_INPUTS, NULL, output));
        section->rule = last;
        VECTOR_PUSH(&last->inputs, section);
        output_take(output, section);
        report_orphan(link, section);
    }
}
