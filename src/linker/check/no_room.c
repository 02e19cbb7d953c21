/* Layouts that memory cannot hold: a region that is full, and sections that overlap. */
#include "linker/check/failures.h"
#include "linker/facts/memory.h"

enum { LARGEST_SHOWN = 5 };

static bool is_load_overlap(const struct failure *failure)
{
    return failure->kind == FAILURE_LOAD_OVERLAP;
}

static const char *range_text(const struct failure *failure, const struct output_section *output)
{
    unsigned long long start = is_load_overlap(failure) ? output->load_address : output->address;
    return text_format("section %s %s [%08llx,%08llx]", output->name,
                       is_load_overlap(failure) ? "LMA" : "VMA", start, start + output->size - 1);
}

static bool starts_inside(const struct output_section *output, const struct region *region)
{
    return output->address >= region->origin && output->address - region->origin < region->length;
}

/* A later section with an address of its own may have moved the region's cursor back. */
static unsigned long long excess_of(const struct failure *failure)
{
    const struct region *region = failure->region;
    const struct output_section *output = failure->output;
    uint64_t limit = region->origin + region->length;
    uint64_t end =
        (output->region == region ? output->address : output->load_address) + output->size;
    if (failure->kind == FAILURE_REGION_FULL && region->cursor > end)
        end = region->cursor;
    return end > limit ? end - limit : 0;
}

const char *no_room_headline(const struct failure *failure)
{
    const struct output_section *output = failure->output;
    if (failure->other_output)
        return text_format("%s overlaps %s", range_text(failure, output),
                           range_text(failure, failure->other_output));
    const char *region = failure->region->name;
    const char *overflow = text_format("region `%s' overflowed by %llu byte%s", region,
                                       excess_of(failure), excess_of(failure) == 1 ? "" : "s");
    if (failure->kind == FAILURE_REGION_FULL)
        return text_format("section `%s' will not fit in region `%s': %s", output->name, region,
                           overflow);
    if (starts_inside(output, failure->region))
        return text_format("section `%s' is not within region `%s': %s", output->name, region,
                           overflow);
    return text_format("address 0x%llx of section `%s' is not within region `%s'",
                       (unsigned long long)output->address, output->name, region);
}

/* The largest things in a region, largest first. */
struct ranking {
    const struct output_section *output; /* the one being walked */
    struct {
        uint64_t size;
        const struct section *section; /* NULL for room that the script sets aside */
        const struct output_section *output;
        enum use use;
    } top[LARGEST_SHOWN + 1];
    uint64_t *by_module; /* by file id; a library counts as its first member */
};

static void rank_stretch(void *context, const struct stretch *stretch)
{
    struct ranking *ranking = context;
    const struct section *section = stretch->section;
    if (section) {
        const struct library *library = section->file->library;
        ranking->by_module[(library ? library->members.items[0] : section->file)->id] +=
            stretch->size;
    }
    uint32_t at = LARGEST_SHOWN;
    for (; at > 0 && ranking->top[at - 1].size < stretch->size; at--)
        ranking->top[at] = ranking->top[at - 1];
    ranking->top[at].size = stretch->size;
    ranking->top[at].section = section;
    ranking->top[at].use = stretch->use;
    ranking->top[at].output = ranking->output;
}

static const char *contents_text(struct facts *facts, const struct section *section)
{
    const struct definition *largest = section_largest_definition(facts, section);
    const char *file = origin_label(facts, section, largest ? largest->offset : 0);
    if (!largest || !largest->size)
        return text_format("%s of %s", section->name, file);
    const char *name = symbol_display_name(facts->link, largest->name);
    if (largest->size + section->alignment > section->size)
        return text_format("%s in %s", name, file);
    return text_format("%s of %s, where %s has %s", section->name, file, name,
                       text_grouped(largest->size));
}

static struct ranking rank_contents(const struct link *link, const struct region *region)
{
    struct ranking ranking = {.by_module = NEW_ARRAY(uint64_t, link->file_count)};
    FOR_EACH (output, link->outputs) {
        bool is_stored = output->load_region == region && output_has(output, TRAIT_LOADED);
        ranking.output = output;
        if (output_takes_room(output) && (output->region == region || is_stored))
            output_visit_stretches(output, rank_stretch, &ranking);
    }
    return ranking;
}

/* Uses up the tally. */
static void note_largest_modules(struct facts *facts, struct diagnostic *message,
                                 uint64_t *by_module)
{
    string_vector largest = {0};
    while (largest.count < LARGEST_SHOWN) {
        const struct input_file *top = facts->link->linker_file;
        FOR_EACH (file, facts->link->files)
            top = by_module[file->id] > by_module[top->id] ? file : top;
        if (!by_module[top->id])
            break;
        VECTOR_PUSH(&largest,
                    text_format("%s (%s)",
                                top->library ? library_label(top->library) : file_label(facts, top),
                                text_grouped(by_module[top->id])));
        by_module[top->id] = 0;
    }
    if (largest.count > 1)
        diagnostic_note(message, "files", "%s", list_text(largest));
}

void explain_full_region(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct link *link = facts->link;
    const struct failure *failure = group.items[0];
    const struct region *region = failure->region;
    bool is_ram = failure->output->region == region &&
                  !(failure->output->traits & (TRAIT_READ_ONLY | TRAIT_CODE));
    message->name = is_ram ? "ram-overflow" : "flash-overflow";
    if (region->statement)
        point_at_script(message, region->statement->span);
    diagnostic_cause(message, "the program needs %s bytes of %s, which has %s",
                     text_grouped(region->length + excess_of(failure)), region->name,
                     text_grouped(region->length));

    struct ranking ranking = rank_contents(link, region);
    int width = (int)strlen(text_grouped(ranking.top[0].size));
    for (uint32_t i = 0; i < LARGEST_SHOWN && ranking.top[i].size; i++)
        diagnostic_note(message, "large", "%*s  %s", width, text_grouped(ranking.top[i].size),
                        ranking.top[i].section ? contents_text(facts, ranking.top[i].section)
                                               : text_format("set aside by the script in %s (%s)",
                                                             ranking.top[i].output->name,
                                                             use_names[ranking.top[i].use]));
    uint64_t toolchain_bytes = 0;
    FOR_EACH (file, link->files)
        toolchain_bytes += file_is_toolchains(file) ? ranking.by_module[file->id] : 0;
    note_largest_modules(facts, message, ranking.by_module);
    diagnostic_fix(message, "%s; or correct LENGTH if the chip has more",
                   is_ram ? "shrink the largest, and mark tables that never change `const'"
                          : "shrink the largest, or compile with -Os");
    if (!link->options.gc_sections)
        diagnostic_note(message, "or",
                        "drop what is unused: compile with -ffunction-sections "
                        "-fdata-sections, and link with -Wl,--gc-sections");
    if (toolchain_bytes > excess_of(failure))
        diagnostic_note(message, "or",
                        "use less of the toolchain's libraries, which take %s bytes; "
                        "--specs=nano.specs picks small ones, and --why=NAME tells who needs what",
                        text_grouped(toolchain_bytes));
}

void explain_outside_region(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct failure *failure = group.items[0];
    const struct output_section *output = failure->output;
    const struct region *actual = region_at(facts->link, output->address);
    message->name = "outside-region";
    diagnostic_cause(message, "%s puts its %s bytes at 0x%08llx, but it is meant for %s",
                     output->address_reason == ADDRESS_FROM_OPTION ? "an option" : "the script",
                     text_grouped(output->size), (unsigned long long)output->address,
                     region_text(failure->region));
    if (actual && actual != failure->region)
        diagnostic_fix(message, "write `> %s', where that address lies, or leave the address out",
                       actual->name);
    else
        diagnostic_fix(message, "correct the address, or leave it out so that the linker takes "
                                "the next free one");
}

/* How directly the script chose where the section lies. */
static int blame(const struct failure *overlap, const struct output_section *output)
{
    if (is_load_overlap(overlap) && output->load_reason != LOAD_AT_ADDRESS)
        return output->load_reason == LOAD_GIVEN ? 3 : output->load_reason == LOAD_SAME_DISTANCE;
    return output->address_reason <= ADDRESS_FROM_OPTION ? 2 : 0;
}

const struct output_section *overlap_culprit(const struct failure *overlap)
{
    const struct output_section *a = overlap->output, *b = overlap->other_output;
    if (blame(overlap, a) != blame(overlap, b))
        return blame(overlap, a) > blame(overlap, b) ? a : b;
    return a->index > b->index ? a : b;
}

static const struct output_section *overlap_victim(const struct failure *overlap)
{
    return overlap_culprit(overlap) == overlap->output ? overlap->other_output : overlap->output;
}

static bool regions_overlap(const struct region *a, const struct region *b)
{
    return a != b && a->statement && b->statement && a->origin < b->origin + b->length &&
           b->origin < a->origin + a->length;
}

static void explain_load_address(struct facts *facts, struct diagnostic *message,
                                 const struct output_section *culprit, const char *victims)
{
    const struct region *region = region_at(facts->link, culprit->load_address);
    if (culprit->load_reason == LOAD_GIVEN && culprit->description->load_address)
        point_at_script(message, culprit->description->load_address->span);
    diagnostic_cause(message, "%s stores %s at 0x%08llx (its load address, LMA), on top of %s",
                     culprit->load_reason == LOAD_GIVEN
                         ? "this AT(...)"
                         : "following on from the section above, the linker",
                     culprit->name, (unsigned long long)culprit->load_address, victims);
    diagnostic_fix(message,
                   "write `AT> %s' after the closing brace of each section that is copied, in "
                   "place of any AT(...): the linker then picks a free address, and LOADADDR(%s) "
                   "tells it",
                   region ? region->name : "FLASH", culprit->name);
}

void explain_overlap(struct facts *facts, struct diagnostic *message, failure_group group)
{
    const struct failure *failure = group.items[0];
    const struct output_section *culprit = overlap_culprit(failure);
    const struct output_section *victim = overlap_victim(failure);
    string_vector victims = {0};
    FOR_EACH (each, group) {
        if (each->kind == failure->kind)
            VECTOR_PUSH(&victims, overlap_victim(each)->name);
    }
    message->name = is_load_overlap(failure) ? "load-overlap" : "run-overlap";
    point_at_script(message, output_span(culprit));
    if (is_load_overlap(failure) && output_is_copied(culprit)) {
        explain_load_address(facts, message, culprit, list_text(victims));
    } else if (regions_overlap(culprit->region, victim->region)) {
        diagnostic_cause(message, "their regions overlap: %s and %s", region_text(culprit->region),
                         region_text(victim->region));
        diagnostic_fix(message, "correct ORIGIN or LENGTH in MEMORY, or put both in one region");
    } else {
        diagnostic_cause(message, "%s puts %s at 0x%08llx, on top of %s",
                         culprit->address_reason == ADDRESS_FROM_OPTION ? "an option"
                                                                        : "the script",
                         culprit->name, (unsigned long long)culprit->address, list_text(victims));
        diagnostic_fix(message, "move one of them, or leave the address out so that the linker "
                                "takes the next free one");
    }
}
