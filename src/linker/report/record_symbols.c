/* The record's symbols, and the events that tell how they were resolved. */
#include "linker/facts/files.h"
#include "linker/facts/members.h"
#include "linker/report/record.h"

/* Those of enum symbol_state, and two more for definitions that no global name stands for. */
enum { STATE_LOCAL = SYMBOL_SCRIPTED + 1, STATE_BEATEN };
static const char *const states[] = {"unseen", "undefined-weak", "undefined", "weak",   "common",
                                     "strong", "script",         "local",     "beaten", NULL};

static void put_type(struct json *json, uint8_t type)
{
    static const char *const types[] = {"function", "variable", "thread-local", NULL};
    json_word(json, "type", types,
              type == STT_FUNC     ? 0
              : type == STT_OBJECT ? 1
              : type == STT_TLS    ? 2
                                   : -1);
}

/* The first member that defines the name and stayed in its library. */
static void put_offer(struct record *record, const struct symbol *symbol)
{
    const struct offer *first = NULL;
    for (const struct offer *offer = symbol ? symbol->offers : NULL; offer; offer = offer->next)
        first = offer->is_taken ? first : offer;
    const char *member = first ? offer_member_name(first) : NULL;
    json_row(&record->json, "spare_library",
             member ? record_row_of(record, first->library) : NO_ROW);
    json_text(&record->json, "spare_member", member);
}

static void put_place(struct record *record, struct symbol_row row)
{
    struct json *json = &record->json;
    const struct symbol *global = row.global;
    const struct section *section = global ? global->section : row.definition->section;
    bool has_address = record->is_laid_out &&
                       (global ? symbol_is_in_program(global) : section_is_placed(section)) &&
                       (section || global->state != SYMBOL_COMMON);
    uint32_t size = row.definition ? row.definition->size : global->size;
    json_row(json, "file", file_row(record, global ? global->file : section->file));
    json_row(json, "section", section_row(record, section));
    json_number_if(json, "offset", section, global ? global->value : row.definition->offset);
    json_number(json, "size", size);
    json_number_if(json, "address", has_address,
                   !has_address ? 0
                   : global     ? symbol_address(global)
                                : definition_address(row.definition));
}

static void write_symbol(struct record *record, struct symbol_row row)
{
    struct json *json = &record->json;
    const struct symbol *global = row.global;
    const struct definition *definition = row.definition;
    const char *name = global ? global->name : definition->name;
    const char *shown = symbol_display_name(record->link, name);
    json_next_row(json);
    json_text(json, "name", name);
    json_word(json, "state", states,
              global                  ? global->state
              : definition->is_beaten ? STATE_BEATEN
                                      : STATE_LOCAL);
    put_type(json, global ? global->type : definition->type);
    put_place(record, row);
    json_row(json, "wanted_by", file_row(record, global ? global->wanted_by : NULL));
    json_text(json, "demangled", shown == name ? NULL : shown);
    json_text(json, "source", row.source);
    json_row(json, "beaten_by", symbol_row(record, global ? NULL : definition->global));
    json_row(json, "step",
             record_row_of(record, global && global->scripted ? global->scripted->step : NULL));
    put_offer(record, global);
}

void record_write_symbols(struct record *record)
{
    json_open_table(&record->json, "symbols");
    FOR_EACH (row, record->symbols)
        write_symbol(record, row);
    json_close_table(&record->json);
}

/* The compiler's output has a temporary path, which would make each link's record differ. */
static const char *event_text(struct record *record, const struct event *event)
{
    bool is_followed = event != &VECTOR_LAST(record->link->events);
    const struct input_file *opened =
        event->kind == EVENT_OPEN && is_followed && event[1].kind == EVENT_FILE ? event[1].file
                                                                                : NULL;
    return opened && opened->kind == FILE_LTO_OUTPUT ? file_label(&record->facts, opened)
                                                     : event->text;
}

static void write_event(struct record *record, const struct event *event)
{
    static const char *const kinds[] = {[EVENT_ROOT] = "root",
                                        [EVENT_OPEN] = "open",
                                        [EVENT_FILE] = "file",
                                        [EVENT_SEARCH] = "search",
                                        [EVENT_PASS] = "pass",
                                        [EVENT_SEARCH_END] = "search-end",
                                        [EVENT_GROUP] = "group",
                                        [EVENT_GROUP_END] = "group-end",
                                        [EVENT_SYMBOL] = "symbol",
                                        [EVENT_SCRIPT_NEED] = "script-need",
                                        [EVENT_SCRIPT_DEFINITION] = "script-definition",
                                        [EVENT_DUPLICATE_GROUP] = "duplicate-group",
                                        [EVENT_COMPILED] = "compiled",
                                        NULL};
    struct json *json = &record->json;
    enum event_kind kind = event->kind;
    bool has_library = kind == EVENT_SEARCH || kind == EVENT_PASS || kind == EVENT_SEARCH_END;
    bool is_use = kind == EVENT_SYMBOL && event->offered < SYMBOL_WEAK;
    json_next_row(json);
    json_word(json, "kind", kinds, kind);
    json_row(json, "file", file_row(record, event->file));
    json_row(json, "symbol", symbol_row(record, event->symbol));
    json_word(json, "before", states, event->symbol ? event->before : -1);
    json_word(json, "after", states, event->symbol ? event->after : -1);
    json_word(json, "says", states, kind == EVENT_SYMBOL ? event->offered : -1);
    json_flag(json, "wins", event->wins);
    json_row(json, "other_file", file_row(record, is_use ? NULL : event->other_file));
    json_row(json, "library", has_library ? record_row_of(record, event->library) : NO_ROW);
    json_number_if(json, "round", kind == EVENT_PASS || kind == EVENT_GROUP, event->number);
    json_flag(json, "whole", kind == EVENT_SEARCH && event->number);
    json_text(json, "text", has_library ? NULL : event_text(record, event));
    record_put_span(record, event->span ? *event->span : NOWHERE);
    json_flag(json, "names_omitted", event == record->first_cut);
}

void record_write_events(struct record *record)
{
    json_open_table(&record->json, "events");
    FOR_EACH (event, record->events)
        write_event(record, event);
    json_close_table(&record->json);
}
