#include "linker/model/relocation.h"

#include "linker/model/got.h"
#include "linker/model/veneer.h"

const struct relocation_type damaged_relocation = {
    .name = "a damaged relocation", .formula = FORMULA_UNSUPPORTED, .purpose = "damaged"};

static int32_t read_addend(const struct link *link, const struct section *section, uint32_t index,
                           struct relocation relocation)
{
    if (section->has_explicit_addends)
        return ((const elf_relocation_with_addend *)section->relocations)[index].r_addend;
    const struct field *field = relocation.type->field;
    if (!field || !field->size)
        return 0;
    return field->read(section->data + relocation.offset, link->processor.order);
}

int32_t relocation_addend(const struct link *link, const struct section *section, uint32_t index)
{
    return read_addend(link, section, index, section_relocation(link, section, index));
}

const char *file_symbol_name(const struct input_file *file, uint32_t symbol)
{
    const char *name = elf_object_symbol_name(&file->elf, symbol);
    if (symbol >= file->elf.first_global)
        return file->globals[symbol - file->elf.first_global]->name;
    const struct section *section =
        file->section_by_index[elf_object_section_of(&file->elf, symbol)];
    return *name || !section ? name : section->name;
}

/* Debug information about a dropped copy of an inline function is as true of the copy that won. */
static struct section *surviving_twin(const struct section *section)
{
    const struct group *group = section_group(section);
    if (!group || !group->winner)
        return NULL;
    uint32_t count = group->winner->members.count;
    for (uint32_t i = 0; i < count; i++) { /* it is nearly always in the same place */
        struct section *twin =
            group->winner->members.items[(section->ties->place_in_group + i) % count];
        if (twin->original_size == section->original_size && section_is_placed(twin) &&
            text_equal(twin->name, section->name))
            return twin;
    }
    return NULL;
}

/* An address that a script gives as a number is taken for ARM code, as GNU ld takes it. */
static bool is_function(struct referent referent)
{
    const struct scripted *scripted = referent.global ? referent.global->scripted : NULL;
    return referent.type == STT_FUNC || (scripted && !scripted->is_typed);
}

struct relocation_result relocation_prepare(const struct link *link, const struct section *section,
                                            uint32_t index)
{
    struct relocation relocation = section_relocation(link, section, index);
    struct referent referent = file_referent(link, section->file, relocation.symbol);
    enum relocation_fault fault = FAULT_NONE;
    if (referent.section && !section_is_placed(referent.section)) {
        struct section *twin = section->is_debug ? surviving_twin(referent.section) : NULL;
        if (twin)
            referent.section = twin;
        else
            fault = FAULT_REMOVED;
    }
    bool is_missing = referent.global && !symbol_is_defined(referent.global);
    bool is_weak = is_missing && referent.global->state == SYMBOL_UNDEFINED_WEAK;
    if (is_missing && !is_weak)
        fault = FAULT_UNDEFINED;
    if (relocation.type->formula == FORMULA_UNSUPPORTED)
        fault = FAULT_UNSUPPORTED;

    int32_t addend = read_addend(link, section, index, relocation);
    struct relocation_terms terms = {.symbol = fault ? 0 : referent_address(referent, addend),
                                     .addend = addend,
                                     .place = section->address + relocation.offset,
                                     .thumb = referent.is_thumb,
                                     .is_function = is_function(referent),
                                     .is_undefined_weak = is_weak,
                                     .thread_pointer = link->thread_pointer,
                                     .tls_block = link->tls_block};
    if (relocation.type->formula == FORMULA_STATIC_BASE && referent.section && !fault)
        terms.static_base = referent.section->output->address;
    if (link->got)
        got_fill_terms(link, section, relocation, &terms);
    return (struct relocation_result){relocation, referent, terms, .fault = fault};
}

/* A list of address ranges ends at a pair of zeros, so a range of removed code must not be one. */
static void clear_field(const struct link *link, const struct section *section,
                        const struct field *field, uint8_t *place)
{
    if (field && field->size)
        field->write(place, link->processor.order, text_equal(section->name, ".debug_ranges"));
}

struct relocation_result relocation_perform(const struct link *link, const struct section *section,
                                            uint32_t index, uint8_t *place)
{
    struct relocation_result result = relocation_prepare(link, section, index);
    const struct relocation_type *type = result.relocation.type;
    if (result.fault == FAULT_UNSUPPORTED)
        return result;
    if (result.fault == FAULT_REMOVED) {
        clear_field(link, section, type->field, place);
        return result;
    }
    if (link->veneers.count)
        veneer_redirect(link, section, &result);
    result.patch = relocation_apply(&link->processor, type, &result.terms, place);
    if (!result.fault && result.patch.outcome >= PATCH_OUT_OF_REACH)
        result.fault = FAULT_PATCH;
    return result;
}
