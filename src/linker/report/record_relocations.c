/* The record's relocations and veneers. */
#include "linker/facts/replay.h"
#include "linker/model/veneer.h"
#include "linker/report/record.h"

typedef VECTOR(const struct relocation_type *) type_vector;

static void put_bytes(struct json *json, const char *key, const uint8_t *bytes, size_t size)
{
    char digits[LARGEST_FIELD * 2 + 1] = "";
    for (size_t i = 0; i < size * 2; i++)
        digits[i] = "0123456789abcdef"[bytes[i / 2] >> (i % 2 ? 0 : 4) & 15];
    json_text(json, key, size ? digits : NULL);
}

static void put_outcome(struct json *json, const struct relocation_result *result, bool is_patched)
{
    /* Those of enum patch_outcome, and then of enum relocation_fault. */
    static const char *const outcomes[] = {
        "done",        "call-skipped", "state-switched", "out-of-reach",   "not-encodable",
        "wrong-state", "unsupported",  "undefined",      "target-removed", NULL};
    bool has_fault = result->fault != FAULT_NONE && result->fault != FAULT_PATCH;
    json_word(json, "outcome", outcomes,
              !is_patched ? -1
              : has_fault ? PATCH_WRONG_STATE + (int)result->fault
                          : (int)result->patch.outcome);
}

static uint32_t type_row(struct record *record, const struct relocation_type *type,
                         type_vector *types)
{
    if (record_row_of(record, type) == NO_ROW) {
        record_set_row(record, type, types->count);
        VECTOR_PUSH(types, type);
    }
    return record_row_of(record, type);
}

static void write_relocation(struct record *record, const struct section *section, uint32_t index,
                             type_vector *types)
{
    const struct link *link = record->link;
    struct json *json = &record->json;
    struct relocation relocation = section_relocation(link, section, index);
    struct referent referent = file_referent(link, section->file, relocation.symbol);
    size_t size = relocation.type->field ? relocation.type->field->size : 0;
    const char **sources = record->relocation_sources[section->id];
    bool is_patched =
        link->stage >= STAGE_RELOCATED && !link->options.relocatable && section_is_placed(section);
    struct replay replay =
        is_patched ? relocation_replay(link, section, index) : (struct replay){0};
    struct relocation_result result = replay.result;
    bool has_terms = is_patched && (!result.fault || result.fault == FAULT_PATCH);

    json_next_row(json);
    json_row(json, "section", section_row(record, section));
    json_number(json, "offset", relocation.offset);
    json_row(json, "type", type_row(record, relocation.type, types));
    json_row(json, "symbol", symbol_row(record, referent.global));
    json_row(json, "target_section", section_row(record, referent.section));
    json_number(json, "addend", relocation_addend(link, section, index));
    put_bytes(json, "before", section->data + relocation.offset, size);
    put_bytes(json, "after", replay.after, is_patched ? size : 0);
    put_outcome(json, &result, is_patched);
    json_number_if(json, "address", is_patched, result.terms.place);
    json_number_if(json, "target", has_terms, result.terms.symbol);
    json_number_if(json, "value", has_terms, result.patch.value);
    json_flag(json, "thumb", has_terms && result.terms.thumb);
    json_text(json, "source", sources ? sources[index] : NULL);
    json_row(json, "veneer", record_row_of(record, result.veneer));
}

static void write_types(struct json *json, type_vector types)
{
    json_open_table(json, "relocation_types");
    FOR_EACH (type, types) {
        const struct field *field = type->field && type->field->size ? type->field : NULL;
        json_next_row(json);
        json_text(json, "name", type->name ? type->name : "unknown");
        json_text(json, "purpose", type->purpose);
        json_text(json, "formula", field ? relocation_formula_text(type) : NULL);
        json_number_if(json, "unit", field, field ? field->unit : 0);
        json_number_if(json, "mask", field, field ? field->mask : 0);
    }
    json_close_table(json);
}

static void write_veneers(struct record *record)
{
    struct json *json = &record->json;
    json_open_table(json, "veneers");
    FOR_EACH (veneer, record->link->veneers) {
        json_next_row(json);
        json_text(json, "name", veneer->name);
        json_text(json, "purpose", veneer->key.type->purpose);
        json_row(json, "section", section_row(record, veneer->section));
        json_number_if(json, "address", record->is_laid_out, veneer_address(veneer));
        json_number(json, "size", veneer->key.type->size);
        json_row(json, "symbol", symbol_row(record, veneer->target.global));
        json_row(json, "target_section", section_row(record, veneer->target.section));
        json_row(json, "caller", section_row(record, veneer->caller));
    }
    json_close_table(json);
}

void record_write_relocations(struct record *record)
{
    type_vector types = {0};
    json_open_table(&record->json, "relocations");
    FOR_EACH (section, record->sections) {
        bool is_listed = record->has_relocations_listed[section->id];
        for (uint32_t i = 0; is_listed && i < section->relocation_count; i++)
            write_relocation(record, section, i, &types);
    }
    json_close_table(&record->json);
    write_types(&record->json, types);
    write_veneers(record);
}
