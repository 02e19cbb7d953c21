/* Applying a relocation: work out the formula, check the reach, pack the bits. */
#include "target/relocation.h"

#include "target/target.h"

/* All sums wrap round at 32 bits, as the processor's own do. */
int32_t relocation_evaluate(const struct relocation_type *type,
                            const struct relocation_terms *terms)
{
    uint32_t addend = (uint32_t)terms->addend;
    uint32_t address = (terms->symbol + addend) | (type->uses_thumb_bit && terms->thumb);
    switch (type->formula) {
    case FORMULA_ABSOLUTE: return (int32_t)address;
    case FORMULA_PC_RELATIVE: return (int32_t)(address - terms->place);
    case FORMULA_ALIGNED_PC: return (int32_t)(address - (terms->place & ~3U));
    case FORMULA_STATIC_BASE: return (int32_t)(address - terms->static_base);
    case FORMULA_FROM_GOT: return (int32_t)(address - terms->got_origin);
    case FORMULA_GOT_PC_RELATIVE: return (int32_t)(terms->got_origin + addend - terms->place);
    case FORMULA_SLOT: return (int32_t)(terms->got_slot + addend);
    case FORMULA_SLOT_FROM_GOT: return (int32_t)(terms->got_slot + addend - terms->got_origin);
    case FORMULA_SLOT_PC_RELATIVE: return (int32_t)(terms->got_slot + addend - terms->place);
    case FORMULA_FROM_THREAD: return (int32_t)(address - terms->thread_pointer);
    case FORMULA_FROM_TLS_BLOCK: return (int32_t)(address - terms->tls_block);
    default: return 0;
    }
}

enum patch_outcome field_pack(const struct field *field, uint8_t *place, enum byte_order order,
                              int32_t value)
{
    if (field->lowest != field->highest && (value < field->lowest || value > field->highest))
        return PATCH_OUT_OF_REACH;
    if (field->step && value % field->step != 0)
        return PATCH_NOT_ENCODABLE;
    if (field->write_part)
        return field->write_part(place, order, (uint32_t)value, field->part) ? PATCH_DONE
                                                                             : PATCH_NOT_ENCODABLE;
    field->write(place, order, (uint32_t)value);
    return PATCH_DONE;
}

struct patch relocation_apply(const struct processor *processor, const struct relocation_type *type,
                              const struct relocation_terms *terms, uint8_t *place)
{
    if (type->branch != BRANCH_NONE && processor->target->patch_branch)
        return processor->target->patch_branch(processor, type, terms, place);
    int32_t value = relocation_evaluate(type, terms);
    if (terms->is_undefined_weak && type->tolerates_far_weak) {
        type->field->write(place, processor->order, (uint32_t)value);
        return (struct patch){PATCH_DONE, value};
    }
    return (struct patch){field_pack(type->field, place, processor->order, value), value};
}

bool relocation_store_addend(const struct relocation_type *type, uint8_t *place,
                             enum byte_order order, int32_t addend)
{
    const struct field *field = type->field;
    field->write(place, order, (uint32_t)addend);
    return field->size == 0 || field->read(place, order) == addend;
}

const char *relocation_formula_text(const struct relocation_type *type)
{
    bool thumb = type->uses_thumb_bit;
    switch (type->formula) {
    case FORMULA_UNSUPPORTED: return "not supported";
    case FORMULA_NONE: break;
    case FORMULA_ABSOLUTE: return thumb ? "(S + A) | T" : "S + A";
    case FORMULA_PC_RELATIVE: return thumb ? "((S + A) | T) - P" : "S + A - P";
    case FORMULA_ALIGNED_PC: return thumb ? "((S + A) | T) - (P & ~3)" : "S + A - (P & ~3)";
    case FORMULA_STATIC_BASE: return thumb ? "((S + A) | T) - B" : "S + A - B";
    case FORMULA_FROM_GOT: return thumb ? "((S + A) | T) - GOT_ORG" : "S + A - GOT_ORG";
    case FORMULA_GOT_PC_RELATIVE: return "GOT_ORG + A - P";
    case FORMULA_SLOT: return "GOT(S) + A";
    case FORMULA_SLOT_FROM_GOT: return "GOT(S) + A - GOT_ORG";
    case FORMULA_SLOT_PC_RELATIVE: return "GOT(S) + A - P";
    case FORMULA_FROM_THREAD: return "S + A - tp";
    case FORMULA_FROM_TLS_BLOCK: return "S + A - TLS";
    }
    return "none";
}
