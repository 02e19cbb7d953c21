#include "linker/check/usage.h"

static void add_uses(const struct link *link, const struct section *section, struct usage *usages)
{
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        struct relocation relocation = section_relocation(link, section, i);
        const struct symbol *symbol = file_referent(link, section->file, relocation.symbol).global;
        if (!symbol || relocation.type->formula == FORMULA_NONE)
            continue;
        struct usage *usage = &usages[symbol->id];
        struct site *use = relocation.type->branch ? &usage->call : &usage->address;
        if (!use->section)
            *use = (struct site){section, relocation.offset};
    }
}

const struct usage *find_usages(const struct link *link, const bool *ignored_files)
{
    struct usage *usages = NEW_ARRAY(struct usage, link->symbols.count);
    FOR_EACH (file, link->files) {
        if (ignored_files && ignored_files[file->id])
            continue;
        FOR_EACH (section, file->sections) {
            if (section_is_placed(section) && section_is_allocated(section))
                add_uses(link, section, usages);
        }
    }
    return usages;
}
