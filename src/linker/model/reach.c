#include "linker/model/reach.h"

#include "linker/model/frames.h"

const char *symbol_bounded_name(const struct symbol *symbol)
{
    const struct step *step = symbol->scripted ? symbol->scripted->step : NULL;
    if (step ? !step->statement->assignment.provide
             : !symbol->scripted && !symbol_is_wanted(symbol))
        return NULL;
    if (text_starts_with(symbol->name, "__start_"))
        return symbol->name + strlen("__start_");
    return text_starts_with(symbol->name, "__stop_") ? symbol->name + strlen("__stop_") : NULL;
}

void bound_visit_needs(const struct link *link, const struct symbol *symbol, uint32_t relocation,
                       need_visitor *visit, void *context)
{
    const char *name = link->options.start_stop_gc ? NULL : symbol_bounded_name(symbol);
    const section_vector *sections = name ? name_table_find(&link->bounded_sections, name) : NULL;
    for (uint32_t i = 0; sections && i < sections->count; i++)
        visit(context, sections->items[i], relocation);
}

void frames_visit_needs(const struct section *code, need_visitor *visit, void *context)
{
    FOR_EACH (fde, code->ties->frames) {
        FOR_EACH (needed, fde->needs)
            visit(context, needed, NO_RELOCATION);
        FOR_EACH (needed, fde->cie->needs)
            visit(context, needed, NO_RELOCATION);
    }
}
