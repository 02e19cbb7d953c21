#include "linker/model/mapping.h"

#include "linker/model/veneer.h"

static int compare_mappings(const void *left, const void *right)
{
    const struct mapping *a = left, *b = right;
    if (a->section != b->section)
        return COMPARE(a->section->id, b->section->id);
    return a->offset != b->offset ? COMPARE(a->offset, b->offset) : COMPARE(a->kind, b->kind);
}

static void add_those_of_linker(const struct link *link, mapping_vector *mappings)
{
    FOR_EACH (veneer, link->veneers) {
        const struct veneer_type *type = veneer->key.type;
        for (size_t i = 0; i < COUNT_OF(type->marks) && type->marks[i].kind; i++)
            VECTOR_PUSH(mappings,
                        (struct mapping){veneer->section, veneer->offset + type->marks[i].offset,
                                         type->marks[i].kind});
    }
}

mapping_vector file_mappings(const struct link *link, const struct input_file *file)
{
    mapping_vector mappings = {0};
    if (file == link->linker_file)
        add_those_of_linker(link, &mappings);
    for (uint32_t i = 1; i < file->elf.first_global; i++) {
        char kind = mapping_kind(elf_object_symbol_name(&file->elf, i));
        struct referent referent = file_referent(link, file, i);
        if (kind && referent.section && referent.section->fate == FATE_LIVE &&
            referent.value < referent.section->size)
            VECTOR_PUSH(&mappings, (struct mapping){referent.section, referent.value, kind});
    }
    VECTOR_SORT(&mappings, compare_mappings);
    return mappings;
}
