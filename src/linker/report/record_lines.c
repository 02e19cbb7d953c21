/* The line of source behind each symbol and each patched instruction in the user's files.
 *
 * Reading debug information is most of the work of a record. So each file is opened once, asked
 * all its questions and closed again, and the files are shared between threads.
 */
#include "linker/facts/lines.h"
#include "linker/model/relocation.h"
#include "linker/report/record.h"
#include "support/parallel.h"

struct search {
    struct record *record;
    struct facts facts[MOST_THREADS]; /* they share the definitions, but not the open files */
};

static void find_symbol_lines(struct record *record, struct facts *facts, uint32_t file_row)
{
    for (uint32_t i = record->first_symbols[file_row]; i < record->first_symbols[file_row + 1];
         i++) {
        struct symbol_row *row = &record->symbols.items[i];
        const struct section *section = row->definition->section;
        if (section->fate == FATE_LIVE && section_is_allocated(section))
            row->source = position_text(definition_position(facts, row->definition));
    }
}

static const char **find_relocation_lines(struct facts *facts, const struct section *section)
{
    const char **lines = NEW_ARRAY(const char *, section->relocation_count);
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        uint32_t offset = section_relocation(facts->link, section, i).offset;
        lines[i] = position_text(place_position(facts, section, offset));
    }
    return lines;
}

static void search_file(void *context, uint32_t file_row, unsigned thread)
{
    struct search *search = context;
    struct record *record = search->record;
    struct facts *facts = &search->facts[thread];
    const struct input_file *file = record->link->files.items[file_row];
    if (record->is_toolchains[file->id])
        return;
    find_symbol_lines(record, facts, file_row);
    FOR_EACH (section, file->sections) {
        if (record->has_relocations_listed[section->id] && section->flags & SHF_EXECINSTR)
            record->relocation_sources[section->id] = find_relocation_lines(facts, section);
    }
    file_close_source_lines(facts, file);
}

void record_find_lines(struct record *record)
{
    const struct link *link = record->link;
    record->relocation_sources = NEW_ARRAY(const char **, link->section_count);
    if (!record->looks_up_lines)
        return;
    struct search search = {record};
    for (unsigned i = 0; i < MOST_THREADS; i++)
        search.facts[i] = (struct facts){link, .definitions = record->facts.definitions};
    parallel_for(link->files.count, link_thread_count(link), search_file, &search);
}
