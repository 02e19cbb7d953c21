#include "linker/model/veneer.h"

struct veneer_choice veneer_choose(const struct link *link, const struct section *caller,
                                   const struct relocation_result *branch)
{
    const struct target *target = link->processor.target;
    if (!branch->relocation.type->branch || branch->fault || !target->choose_veneer ||
        !(caller->flags & SHF_EXECINSTR))
        return (struct veneer_choice){0};
    return target->choose_veneer(&link->processor, branch->relocation.type, &branch->terms,
                                 caller->flags & SHF_ARM_PURECODE);
}

struct veneer_key veneer_key_of(const struct link *link, const struct section *caller,
                                const struct relocation_result *branch,
                                const struct veneer_type *type)
{
    const struct referent *target = &branch->referent;
    return (struct veneer_key){link->veneer_index->host_of[caller->id], type, target->global,
                               target->section, target->value};
}

void veneer_redirect(const struct link *link, const struct section *caller,
                     struct relocation_result *branch)
{
    const struct veneer_type *type = veneer_choose(link, caller, branch).type;
    if (!type)
        return;
    struct veneer_key key = veneer_key_of(link, caller, branch, type);
    branch->veneer = name_table_find_bytes(&link->veneer_index->by_key, &key, sizeof key);
    if (!branch->veneer)
        return;
    branch->terms.symbol = veneer_address(branch->veneer);
    branch->terms.thumb = type->starts_in_thumb;
    branch->terms.is_function = true;
}
