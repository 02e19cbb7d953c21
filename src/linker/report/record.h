/* The record of a link: tables whose rows refer to each other by number. docs/json.md is its
 * schema, and a promise: keys and words may be added, but none may change its meaning.
 *
 * record_rows.c first decides what gets a row, and record_lines.c finds their lines of source. The
 * other files then write the tables.
 */
#ifndef LINKER_REPORT_RECORD_H
#define LINKER_REPORT_RECORD_H

#include "linker/facts/definitions.h"
#include "linker/facts/memory.h"
#include "linker/report/json.h"

/* A global name, a definition in some file, or both if that definition is the one in use. */
struct symbol_row {
    const struct symbol *global;
    const struct definition *definition;
    const char *source; /* "main.c:14"; NULL if it is not known */
};

struct record {
    const struct link *link;
    struct facts facts;
    struct json json;
    struct memory_use memory;
    bool is_laid_out;

    /* What gets a row, in order. */
    section_vector sections;
    VECTOR(struct symbol_row) symbols;
    VECTOR(const struct event *) events;
    VECTOR(const struct step *) steps;
    VECTOR(const struct source *) scripts;

    /* Which row each thing has: the many by their id, and the few by their address. */
    uint32_t *file_rows, *section_rows, *symbol_rows;
    struct name_table other_rows;

    uint32_t *first_symbols; /* by file row, and one more: where its definitions' rows start */

    bool *is_toolchains;           /* by file id */
    bool *has_relocations_listed;  /* by section id */
    const struct event *first_cut; /* from here on, no event about a name has a row */
    struct {
        uint32_t sections, symbols, events, relocations;
    } omitted;

    bool looks_up_lines;
    const char ***relocation_sources; /* by section id, and then by relocation; may be NULL */
};

/* record_rows.c */
void record_choose_rows(struct record *record);

/* Of a library, script, step, output section, region, veneer or relocation type. */
uint32_t record_row_of(const struct record *record, const void *thing);
void record_set_row(struct record *record, const void *thing, uint32_t row);

static inline uint32_t file_row(const struct record *record, const struct input_file *file)
{
    return file ? record->file_rows[file->id] : NO_ROW;
}

static inline uint32_t section_row(const struct record *record, const struct section *section)
{
    return section ? record->section_rows[section->id] : NO_ROW;
}

static inline uint32_t symbol_row(const struct record *record, const struct symbol *symbol)
{
    return symbol ? record->symbol_rows[symbol->id] : NO_ROW;
}

/* record.c: columns that several tables have. */
void record_put_span(struct record *record, struct span span);
void record_put_uses(struct record *record, const uint64_t *bytes);

/* record_lines.c: fills in the sources of the rows that were chosen. */
void record_find_lines(struct record *record);

/* record_symbols.c */
void record_write_symbols(struct record *record);
void record_write_events(struct record *record);

/* record_layout.c */
void record_write_layout(struct record *record);

/* record_relocations.c */
void record_write_relocations(struct record *record);

#endif
