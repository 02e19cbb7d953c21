#include "linker/model/got.h"

struct got_key got_key_of(const struct link *link, const struct input_file *file,
                          struct relocation relocation)
{
    const struct symbol *global = file_referent(link, file, relocation.symbol).global;
    enum got_slot kind = relocation.type->slot;
    if (kind == SLOT_TLS_MODULE)
        return (struct got_key){NULL, 0, kind};
    return global ? (struct got_key){global, 0, kind}
                  : (struct got_key){file, relocation.symbol, kind};
}

void got_fill_terms(const struct link *link, const struct section *section,
                    struct relocation relocation, struct relocation_terms *terms)
{
    const struct section *slots = link->got->slots;
    if (!formula_uses_got(relocation.type->formula) || !section_is_placed(slots))
        return;
    terms->got_origin = slots->output->address;
    struct got_key key = got_key_of(link, section->file, relocation);
    const struct got_entry *entry = name_table_find_bytes(&link->got->by_key, &key, sizeof key);
    if (entry)
        terms->got_slot = slots->address + entry->offset;
}
