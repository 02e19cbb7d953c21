#include "linker/model/mapping.h"

#include "linker/model/relocation.h"

static int compare_mappings(const void *left, const void *right)
{
    const struct mapping *a = left, *b = right;
    if (a->section != b->section)
        return COMPARE(a->section->id, b->section->id);
    return a->offset != b->offset ? COMPARE(a->offset, b->offset) : COMPARE(a->kind, b->kind);
}

mapping_vector file_mappings(const struct link *link, const struct input_file *file)
{
    mapping_vector mappings = {0};
    for (uint32_t i = 0; file == link->linker_file && i < link->labels.count; i++) {
        const struct label *label = &link->labels.items[i];
        if (!label->name)
            VECTOR_PUSH(&mappings, (struct mapping){label->section, label->offset, label->kind});
    }
    for (uint32_t i = 1; i < file->elf.first_global; i++) {
        char kind = mapping_kind(elf_object_symbol_name(&file->elf, i));
        struct referent referent = file_referent(link, file, i);
        if (kind && referent.section && referent.section->fate == FATE_LIVE &&
            referent.value < referent.section->size)
            VECTOR_PUSH(&mappings, (struct mapping){referent.section, referent.value, kind});
    }
    VECTOR_SORT(&mappings, compare_mappings);
    for (uint32_t i = 0; i < mappings.count; i++) {
        struct mapping *mapping = &mappings.items[i];
        bool is_last = i + 1 == mappings.count || mapping[1].section != mapping->section;
        mapping->end = is_last ? mapping->section->size : mapping[1].offset;
    }
    return mappings;
}
