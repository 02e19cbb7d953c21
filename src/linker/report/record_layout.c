/* The record's tables about placement: steps, input and output sections, and memory. */
#include "linker/facts/chains.h"
#include "linker/facts/weights.h"
#include "linker/report/record.h"
#include "script_parser/print.h"

/* Layout counts in 64 bits, so that an overflow shows. JSON readers are exact only up to 53. */
static void put_amount(struct record *record, const char *key, bool applies, uint64_t amount)
{
    json_number_if(&record->json, key, applies && record->is_laid_out,
                   (int64_t)(amount >> 53 ? (uint32_t)amount : amount));
}

static bool is_walked(const struct output_section *output)
{
    return !output || (output->exists && !output->is_ruled_out && !output->is_discard);
}

static void write_step(struct record *record, const struct step *step)
{
    static const char *const kinds[] = {"assignment", "assert", "output", "insert",
                                        "inputs",     "data",   "fill",   NULL};
    struct json *json = &record->json;
    const struct statement *statement = step->statement;
    bool is_output = step->kind == STEP_OUTPUT, has_dot = is_walked(step->output);
    bool is_unwanted =
        step->kind == STEP_ASSIGNMENT && statement->assignment.provide && !step->is_active;
    json_next_row(json);
    json_word(json, "kind", kinds, step->kind);
    json_text(json, "text", statement ? statement_text(statement) : NULL);
    record_put_span(record, statement ? statement->span : NOWHERE);
    json_row(json, "output", record_row_of(record, step->output));
    put_amount(record, "dot_before", has_dot, is_output ? step->output->address : step->dot_before);
    put_amount(record, "dot_after", has_dot,
               is_output ? step->output->address + step->output->size : step->dot_after);
    put_amount(record, "value",
               has_dot && !is_unwanted &&
                   (step->kind == STEP_ASSIGNMENT || step->kind == STEP_DATA),
               step->value);
    json_flag(json, "unwanted", is_unwanted);
}

static void write_output(struct record *record, const struct output_section *output)
{
    static const char *const fates[] = {"written", "empty", "discard", "ruled-out", NULL};
    struct json *json = &record->json;
    bool has_place = is_walked(output);
    bool has_region = has_place && record->is_laid_out && output_takes_room(output);
    json_next_row(json);
    json_text(json, "name", output->name);
    json_row(json, "step", record_row_of(record, output->step));
    json_word(json, "fate", fates,
              !record->is_laid_out                    ? -1
              : output->is_ruled_out                  ? 3
              : output->is_discard                    ? 2
              : output->is_dropped || !output->exists ? 1
                                                      : 0);
    put_amount(record, "address", has_place, output->address);
    put_amount(record, "load_address", has_place && output_has(output, TRAIT_LOADED),
               output->load_address);
    put_amount(record, "size", has_place, output->size);
    put_amount(record, "alignment", has_place, output->alignment);
    json_row(json, "region",
             record_row_of(record, has_region ? output_run_region(record->link, output) : NULL));
    json_row(json, "load_region",
             record_row_of(record, has_region && output_has(output, TRAIT_LOADED)
                                       ? output_load_region(record->link, output)
                                       : NULL));
    json_flag(json, "allocated", output_has(output, TRAIT_ALLOCATED));
    json_flag(json, "orphan", output->orphan_reason != ORPHAN_NOT);
}

static void put_keeper(struct record *record, const struct section *section)
{
    static const char *const roots[] = {"entry",  "symbol", "init",   "keep",
                                        "retain", "note",   "linker", NULL};
    struct json *json = &record->json;
    struct keeper keeper = section_keeper(&record->facts, section);
    struct weight weight = keeper.is_reached && record->is_laid_out
                               ? section_weight(&record->facts, section)
                               : (struct weight){0};
    json_row(json, "kept_by", section_row(record, keeper.is_reached ? keeper.section : NULL));
    put_amount(record, "exclusive_flash", keeper.is_reached, weight.flash);
    put_amount(record, "exclusive_ram", keeper.is_reached, weight.ram);
    json_row(json, "owner", section_row(record, weight.owner));
    json_word(json, "root", roots, keeper.is_reached && !keeper.section ? keeper.root - 1 : -1);
}

static void write_section(struct record *record, const struct section *section)
{
    static const char *const fates[] = {"live",     "duplicate", "unused", "discarded",
                                        "stripped", "emptied",   NULL};
    struct json *json = &record->json;
    bool is_placed = record->is_laid_out && section_is_placed(section);
    struct footprint room = is_placed ? section_footprint(section) : (struct footprint){0};
    json_next_row(json);
    json_text(json, "name", section->name);
    json_row(json, "file", file_row(record, section->file));
    json_word(json, "fate", fates, section->fate);
    json_number(json, "size", section->size);
    json_number(json, "alignment", section->alignment);
    json_number(json, "relocation_count", section->relocation_count);
    json_row(json, "step", record_row_of(record, section->rule));
    json_row(json, "output", record_row_of(record, section->output));
    put_amount(record, "address", is_placed, section->address);
    json_word(json, "use", use_names, room.flash || room.ram ? (int)section_use(section) : -1);
    put_amount(record, "flash", is_placed, room.flash);
    put_amount(record, "ram", is_placed, room.ram);
    put_keeper(record, section);
    json_number_if(json, "original_size", section->original_size != section->size,
                   section->original_size);
}

static void write_regions(struct record *record)
{
    struct json *json = &record->json;
    json_open_table(json, "regions");
    FOR_EACH (use, record->memory.regions) {
        const struct region *region = use.region;
        json_next_row(json);
        json_text(json, "name", use.name);
        put_amount(record, "origin", region, region ? region->origin : 0);
        put_amount(record, "length", region, region ? region->length : 0);
        put_amount(record, "used", true, use.used);
        record_put_span(record, region ? region->statement->span : NOWHERE);
        record_put_uses(record, use.bytes);
        put_amount(record, "shared", use.shared, use.shared);
    }
    json_close_table(json);

    json_open_table(json, "tenants");
    FOR_EACH (use, record->memory.regions) {
        FOR_EACH (tenant, use.tenants) {
            json_next_row(json);
            json_row(json, "region", use_index);
            json_row(json, "output", record_row_of(record, tenant.output));
            put_amount(record, "address", true, tenant.address);
            json_flag(json, "load_copy", tenant.is_load_copy);
        }
    }
    json_close_table(json);
}

/* The padding before an input follows from the addresses, and a page can do without its row. */
static void write_filler(void *context, const struct stretch *stretch)
{
    struct record *record = context;
    struct json *json = &record->json;
    if (stretch->section || (json->is_compact && stretch->aligned && record->omitted.sections))
        return;
    json_next_row(json);
    json_row(json, "step", record_row_of(record, stretch->step));
    json_word(json, "use", use_names, stretch->use);
    put_amount(record, "address", true, stretch->address);
    put_amount(record, "size", true, stretch->size);
    json_row(json, "aligns", section_row(record, stretch->aligned));
}

void record_write_layout(struct record *record)
{
    struct json *json = &record->json;
    json_open_table(json, "steps");
    FOR_EACH (step, record->steps)
        write_step(record, step);
    json_close_table(json);

    json_open_table(json, "outputs");
    FOR_EACH (step, record->steps) {
        if (step->kind == STEP_OUTPUT)
            write_output(record, step->output);
    }
    json_close_table(json);

    json_open_table(json, "sections");
    FOR_EACH (section, record->sections)
        write_section(record, section);
    json_close_table(json);

    json_open_table(json, "fillers");
    FOR_EACH (output, record->link->outputs) {
        if (record->is_laid_out && output_takes_room(output))
            output_visit_stretches(output, write_filler, record);
    }
    json_close_table(json);
    write_regions(record);
}
