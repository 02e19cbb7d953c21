/* What gets a row in the record?
 *
 * In the JSON file, all but the relocations of what is not flashed. A page must open at once
 * however large the link is, so there each table has a limit, and the user's own files come first.
 * Totals are never cut, and what is left out is counted.
 */
#include "linker/facts/chains.h"
#include "linker/facts/files.h"
#include "linker/model/veneer.h"
#include "linker/report/record.h"

enum {
    MOST_SECTIONS = 30000,
    MOST_NAME_EVENTS = 40000,
    MOST_RELOCATIONS = 12000,
    MOST_UNUSED_NAMES = 10000,
    MOST_FILES_FOR_LINES = 100,
    LARGE_SECTION = 1024, /* is shown whatever the limit: it may be what fills the memory */
    WANTED = 0,           /* stands for a row until the rows are numbered */
};

uint32_t record_row_of(const struct record *record, const void *thing)
{
    const uint32_t *row =
        thing ? name_table_find_bytes(&record->other_rows, &thing, sizeof thing) : NULL;
    return row ? *row : NO_ROW;
}

void record_set_row(struct record *record, const void *thing, uint32_t row)
{
    *name_table_place_bytes(&record->other_rows, arena_copy(&thing, sizeof thing), sizeof thing) =
        arena_copy(&row, sizeof row);
}

static uint32_t *no_rows(uint32_t count)
{
    return memset(NEW_ARRAY(uint32_t, count), 0xff, count * sizeof(uint32_t));
}

static void number_files(struct record *record)
{
    const struct link *link = record->link;
    uint32_t users_files = 0;
    record->file_rows = no_rows(link->file_count);
    record->is_toolchains = NEW_ARRAY(bool, link->file_count);
    FOR_EACH (library, link->libraries) {
        record_set_row(record, library, library_index);
        bool is_toolchains = library_is_toolchains(library);
        FOR_EACH (member, library->members)
            record->is_toolchains[member->id] = is_toolchains;
    }
    FOR_EACH (file, link->files) {
        record->file_rows[file->id] = file_index;
        if (!file->library)
            record->is_toolchains[file->id] = file_is_toolchains(file);
        users_files += !record->is_toolchains[file->id];
    }
    record->looks_up_lines = !record->json.is_compact || users_files <= MOST_FILES_FOR_LINES;
}

static void add_script(struct record *record, const struct source *source)
{
    if (!source || record_row_of(record, source) != NO_ROW)
        return;
    record_set_row(record, source, record->scripts.count);
    VECTOR_PUSH(&record->scripts, source);
}

static void number_steps(struct record *record, struct step_list steps, uint32_t *output_count)
{
    FOR_EACH_STEP (step, steps) {
        record_set_row(record, step, record->steps.count);
        VECTOR_PUSH(&record->steps, step);
        if (step->statement)
            add_script(record, step->statement->span.source);
        if (step->kind == STEP_OUTPUT) {
            record_set_row(record, step->output, (*output_count)++);
            number_steps(record, step->output->body, output_count);
        }
    }
}

/* In the order in which they get room on a page. */
enum rank { RANK_LARGE, RANK_USERS, RANK_TOOLCHAINS, RANK_REMOVED, RANK_NONE };

static enum rank rank_of(const struct record *record, const struct section *section)
{
    if (!section_is_allocated(section))
        return RANK_NONE;
    if (section->fate != FATE_LIVE && section->fate != FATE_EMPTIED)
        return section->size ? RANK_REMOVED : RANK_NONE;
    if (section->size >= LARGE_SECTION)
        return RANK_LARGE;
    return record->is_toolchains[section->file->id] ? RANK_TOOLCHAINS : RANK_USERS;
}

/* With the whole chain that keeps it, so that its story has no hole. Returns how many are new. */
static uint32_t want_section(struct record *record, const struct section *section)
{
    uint32_t count = 0;
    for (; section && record->section_rows[section->id] == NO_ROW; count++) {
        record->section_rows[section->id] = WANTED;
        section = section_keeper(&record->facts, section).section;
    }
    return count;
}

static void want_sections_of_page(struct record *record)
{
    section_vector ranked[RANK_NONE] = {0};
    FOR_EACH (file, record->link->files) {
        FOR_EACH (section, file->sections) {
            enum rank rank = rank_of(record, section);
            if (rank != RANK_NONE)
                VECTOR_PUSH(&ranked[rank], section);
        }
    }
    uint32_t count = 0;
    for (enum rank rank = RANK_LARGE; rank < RANK_NONE; rank++) {
        FOR_EACH (section, ranked[rank]) {
            if (rank == RANK_LARGE || count < MOST_SECTIONS)
                count += want_section(record, section);
            else
                record->omitted.sections += record->section_rows[section->id] == NO_ROW;
        }
    }
}

static void number_sections(struct record *record)
{
    record->section_rows = no_rows(record->link->section_count);
    if (record->json.is_compact)
        want_sections_of_page(record);
    FOR_EACH (file, record->link->files) {
        FOR_EACH (section, file->sections) {
            if (record->json.is_compact && record->section_rows[section->id] == NO_ROW)
                continue;
            record->section_rows[section->id] = record->sections.count;
            VECTOR_PUSH(&record->sections, section);
        }
    }
}

static void choose_relocations(struct record *record, bool of_toolchain, uint64_t *room)
{
    FOR_EACH (file, record->link->files) {
        if (record->is_toolchains[file->id] != of_toolchain)
            continue;
        FOR_EACH (section, file->sections) {
            if (!section_is_allocated(section) || section->fate != FATE_LIVE)
                continue;
            bool fits =
                section_row(record, section) != NO_ROW && section->relocation_count <= *room;
            record->has_relocations_listed[section->id] = fits;
            if (fits)
                *room -= section->relocation_count;
            else
                record->omitted.relocations += section->relocation_count;
        }
    }
}

static bool is_about_a_name(const struct event *event)
{
    return event->kind == EVENT_SYMBOL || event->kind == EVENT_DUPLICATE_GROUP;
}

/* A use of a name that is already on one of the two lists. These are the first to go. */
static bool changes_nothing(const struct event *event)
{
    return event->kind != EVENT_SYMBOL ||
           (event->offered < SYMBOL_WEAK && event->before == event->after);
}

static void choose_events(struct record *record)
{
    const struct link *link = record->link;
    bool is_tight = record->json.is_compact && link->events.count > MOST_NAME_EVENTS;
    uint32_t name_events = 0;
    for (uint32_t i = 0; i < link->events.count; i++) {
        const struct event *event = &link->events.items[i];
        if (is_tight && !record->first_cut && event->kind == EVENT_FILE &&
            name_events > MOST_NAME_EVENTS)
            record->first_cut = event;
        if (is_tight && is_about_a_name(event) && (record->first_cut || changes_nothing(event))) {
            record->omitted.events++;
            continue;
        }
        name_events += is_about_a_name(event);
        VECTOR_PUSH(&record->events, event);
        if (event->symbol)
            record->symbol_rows[event->symbol->id] = WANTED;
        if (event->span)
            add_script(record, event->span->source);
    }
}

static void add_symbol(struct record *record, struct symbol_row row, bool *has_row)
{
    if (row.global) {
        record->symbol_rows[row.global->id] = record->symbols.count;
        has_row[row.global->id] = true;
    }
    VECTOR_PUSH(&record->symbols, row);
}

static void number_definitions(struct record *record, bool *has_row)
{
    record->first_symbols = NEW_ARRAY(uint32_t, record->link->files.count + 1);
    FOR_EACH (file, record->link->files) {
        struct definitions all = file_definitions(&record->facts, file);
        for (const struct definition *each = all.items; all.count; all.count--, each++) {
            const struct symbol *global = each->is_beaten ? NULL : each->global;
            if (section_row(record, each->section) == NO_ROW)
                record->omitted.symbols += !global && section_is_allocated(each->section);
            else if (!global || !has_row[global->id])
                add_symbol(record, (struct symbol_row){global, each}, has_row);
        }
        record->first_symbols[file_index + 1] = record->symbols.count;
    }
}

/* The names without a definition in some section, and those whose section has no row. */
static void number_other_names(struct record *record, bool *has_row)
{
    const struct link *link = record->link;
    bool *is_toolchains = NEW_ARRAY(bool, link->libraries.count);
    FOR_EACH (library, link->libraries)
        is_toolchains[library_index] = library_is_toolchains(library);
    uint32_t unused = 0;
    FOR_EACH (symbol, link->symbols) {
        bool is_named = symbol->state != SYMBOL_UNSEEN || symbol->offers;
        if (has_row[symbol->id] || (!is_named && symbol_row(record, symbol) != WANTED))
            continue;
        bool is_wanted = !record->json.is_compact || symbol_row(record, symbol) == WANTED;
        if (!is_wanted && symbol->state == SYMBOL_UNSEEN)
            is_wanted = !is_toolchains[record_row_of(record, symbol->offers->library)] &&
                        unused++ < MOST_UNUSED_NAMES;
        else if (!is_wanted)
            is_wanted = !symbol->section;
        if (is_wanted)
            add_symbol(record, (struct symbol_row){symbol}, has_row);
        else
            record->omitted.symbols++;
    }
}

void record_choose_rows(struct record *record)
{
    const struct link *link = record->link;
    number_files(record);
    FOR_EACH (source, link->scripts.sources)
        add_script(record, source);
    number_steps(record, link->plan, &(uint32_t){0});
    FOR_EACH (use, record->memory.regions) {
        if (use.region)
            record_set_row(record, use.region, use_index);
    }
    FOR_EACH (veneer, link->veneers)
        record_set_row(record, veneer, veneer_index);
    number_sections(record);

    uint64_t room = record->json.is_compact ? MOST_RELOCATIONS : UINT64_MAX;
    record->has_relocations_listed = NEW_ARRAY(bool, link->section_count);
    if (link->stage >= STAGE_RESOLVED) { /* only then is it known what their types mean */
        choose_relocations(record, false, &room);
        choose_relocations(record, true, &room);
    }

    bool *has_row = NEW_ARRAY(bool, link->symbols.count);
    record->symbol_rows = no_rows(link->symbols.count);
    choose_events(record);
    number_definitions(record, has_row);
    number_other_names(record, has_row);
}
