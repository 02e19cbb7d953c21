/* The record as a whole, and its tables of messages, libraries, files and scripts. */
#include "linker/report/record.h"

#include "linker/facts/files.h"
#include "linker/facts/members.h"
#include "linker/report/parts.h"

enum { RECORD_VERSION = 1, TAB_WIDTH = 8 };

void record_put_span(struct record *record, struct span span)
{
    uint32_t script = record_row_of(record, span.source);
    json_row(&record->json, "script", script);
    json_number_if(&record->json, "line", script != NO_ROW, span.line);
}

void record_put_uses(struct record *record, const uint64_t *bytes)
{
    for (enum use use = 0; use < USE_COUNT; use++)
        json_number_if(&record->json, use_names[use], bytes[use], (int64_t)bytes[use]);
}

/* One line without its ending, and with spaces for its tabs. */
static const char *line_as_shown(const char *start, size_t length)
{
    size_t tabs = 0, used = 0;
    for (size_t i = 0; i < length; i++)
        tabs += start[i] == '\t';
    char *line = arena_allocate(length + tabs * TAB_WIDTH + 1);
    for (size_t i = 0; i < length; i++) {
        if (start[i] == '\t') {
            do
                line[used++] = ' ';
            while (used % TAB_WIDTH);
        } else if (start[i] != '\r') {
            line[used++] = start[i];
        }
    }
    return line;
}

static void write_summary(struct record *record)
{
    static const char *const stages[] = {"started",  "resolved",  "collected",
                                         "laid-out", "relocated", NULL};
    const struct link *link = record->link;
    const struct target *target = link->processor.target;
    struct json *json = &record->json;
    json_open(json, "link", '{');
    json_text(json, "output", link->options.output);
    json_flag(json, "failed", link_has_failed(link));
    json_text(json, "stage", stages[link->stage]);
    json_text(json, "processor", target ? target->name : NULL);
    json_flag(json, "big_endian", link->processor.order == ORDER_BIG);
    json_flag(json, "relocatable", link->options.relocatable);
    json_flag(json, "gc_sections", link->options.gc_sections);
    json_number_if(json, "entry", record->is_laid_out, link->entry);
    json_row(json, "entry_symbol", symbol_row(record, link->entry_symbol));
    json_number_if(json, "flash", record->is_laid_out,
                   (int64_t)record->memory.total.footprint.flash);
    json_number_if(json, "ram", record->is_laid_out, (int64_t)record->memory.total.footprint.ram);
    json_close(json, '}');

    json_open(json, "omitted", '{');
    json_number(json, "sections", record->omitted.sections);
    json_number(json, "symbols", record->omitted.symbols);
    json_number(json, "events", record->omitted.events);
    json_number(json, "relocations", record->omitted.relocations);
    json_close(json, '}');
}

static void write_messages(struct record *record)
{
    static const char *const severities[] = {"warning", "error", NULL};
    struct json *json = &record->json;
    json_open_table(json, "messages");
    FOR_EACH (message, record->link->diagnostics.all) {
        const char *line = message->span.source ? span_line_text(message->span) : NULL;
        json_next_row(json);
        json_word(json, "severity", severities, message->severity);
        json_text(json, "text", message->text);
        json_text(json, "name", message->name);
        json_text(json, "place", message->place);
        json_text(json, "excerpt", line ? line_as_shown(line, strnlen(line, 200)) : NULL);
        record_put_span(record, message->span);
        string_vector notes = {0};
        FOR_EACH (note, message->notes)
            VECTOR_PUSH(&notes, text_format("%s: %s", note.label, note.text));
        json_texts(json, "notes", notes);
    }
    json_close_table(json);
}

static void write_libraries(struct record *record)
{
    struct json *json = &record->json;
    json_open_table(json, "libraries");
    FOR_EACH (library, record->link->libraries) {
        string_vector left_out = library_left_out(library);
        bool is_toolchains = library_is_toolchains(library);
        json_next_row(json);
        json_text(json, "path", library->archive.path);
        json_text(json, "label", library_label(library));
        json_flag(json, "toolchain", is_toolchains);
        json_number(json, "member_count", library->members.count + left_out.count);
        json_texts(json, "left_out",
                   is_toolchains && json->is_compact ? (string_vector){0} : left_out);
    }
    json_close_table(json);
}

static void write_files(struct record *record)
{
    static const char *const kinds[] = {
        "object", "binary", "just-symbols", "linker", "lto-input", "lto-output", NULL};
    struct json *json = &record->json;
    json_open_table(json, "files");
    FOR_EACH (file, record->link->files) {
        const struct module_use *use = &record->memory.files[file->id];
        json_next_row(json);
        const char *label = file_label(&record->facts, file);
        json_text(json, "path", file->kind == FILE_LTO_OUTPUT ? label : file->path);
        json_text(json, "label", label);
        json_word(json, "kind", kinds, file->kind);
        json_flag(json, "toolchain", record->is_toolchains[file->id]);
        json_row(json, "library", record_row_of(record, file->library));
        json_row(json, "taken_for", symbol_row(record, file->taken_for));
        json_row(json, "taken_by", file_row(record, file->taken_by));
        json_number_if(json, "flash", record->is_laid_out, (int64_t)use->footprint.flash);
        json_number_if(json, "ram", record->is_laid_out, (int64_t)use->footprint.ram);
        record_put_uses(record, use->bytes);
    }
    json_close_table(json);
}

static void write_scripts(struct record *record)
{
    struct json *json = &record->json;
    json_open_table(json, "scripts");
    FOR_EACH (source, record->scripts) {
        string_vector lines = {0};
        for (const char *at = source->text, *end = at + source->length; at < end;) {
            const char *stop = memchr(at, '\n', end - at);
            VECTOR_PUSH(&lines, line_as_shown(at, (stop ? stop : end) - at));
            at = stop ? stop + 1 : end;
        }
        json_next_row(json);
        json_text(json, "path", source->path);
        json_texts(json, "lines", lines);
    }
    json_close_table(json);
}

static void write_record(const struct link *link, struct json json)
{
    struct record record = {link, {link}, json, memory_use_of(link), link->stage >= STAGE_LAID_OUT};
    record_choose_rows(&record);
    record_find_lines(&record);
    json_open(&record.json, NULL, '{');
    json_text(&record.json, "format", "glassld-link-record");
    json_number(&record.json, "version", RECORD_VERSION);
    json_text(&record.json, "linker", "glassld " GLASSLD_VERSION);
    write_summary(&record);
    write_messages(&record);
    write_libraries(&record);
    write_files(&record);
    record_write_events(&record);
    record_write_symbols(&record);
    write_scripts(&record);
    record_write_layout(&record);
    record_write_relocations(&record);
    put_text(json.out, "}\n");
}

void record_write_json(const struct link *link, FILE *out)
{
    write_record(link, (struct json){out});
}

void record_write_compact(const struct link *link, FILE *out)
{
    write_record(link, (struct json){out, .is_compact = true});
}
