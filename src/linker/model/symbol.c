#include "linker/model/symbol.h"

#include "linker/model/link.h"
#include "linker/model/merged.h"

struct symbol *symbol_find(const struct link *link, const char *name)
{
    return name_table_find(&link->symbols_by_name, name);
}

struct symbol *symbol_intern(struct link *link, const char *name)
{
    void **place = name_table_place(&link->symbols_by_name, name);
    if (!*place) {
        struct symbol *symbol = *place = NEW(struct symbol);
        symbol->name = name;
        symbol->id = link->symbols.count;
        VECTOR_PUSH(&link->symbols, symbol);
    }
    return *place;
}

void symbol_alert_libraries(const struct symbol *symbol)
{
    for (const struct offer *offer = symbol->offers; offer; offer = offer->next) {
        size_t position = offer - offer->library->offers.items;
        offer->library->wanted[position / 64] |= (uint64_t)1 << position % 64;
    }
}

void symbol_want(struct symbol *symbol, struct input_file *file)
{
    if (!symbol->is_referenced || symbol->state == SYMBOL_UNDEFINED_WEAK)
        symbol->wanted_by = file;
    symbol->is_referenced = true;
    if (symbol->state < SYMBOL_UNDEFINED) {
        symbol->state = SYMBOL_UNDEFINED;
        symbol_alert_libraries(symbol);
    }
}

struct scripted *symbol_take_over(struct symbol *symbol)
{
    if (symbol->scripted)
        return symbol->scripted;
    struct symbol *overridden = arena_copy(symbol, sizeof *symbol);
    overridden->offers = NULL;
    symbol->state = SYMBOL_SCRIPTED;
    symbol->file = NULL;
    symbol->section = NULL;
    symbol->scripted = NEW(struct scripted);
    symbol->scripted->overridden = overridden;
    return symbol->scripted;
}

uint32_t symbol_address(const struct symbol *symbol)
{
    if (symbol->state == SYMBOL_SCRIPTED) {
        const struct scripted *scripted = symbol->scripted;
        return scripted->value + (scripted->output ? scripted->output->address : 0);
    }
    if (!symbol_is_in_program(symbol))
        return 0;
    return symbol->section ? section_address_of(symbol->section, symbol->value) : symbol->value;
}

const struct output_section *symbol_output(const struct symbol *symbol)
{
    if (symbol->state == SYMBOL_SCRIPTED)
        return symbol->scripted->output ? symbol->scripted->output : symbol->scripted->beside;
    return symbol->section ? symbol->section->output : NULL;
}

const char *symbol_display_name(const struct link *link, const char *name)
{
    return link->options.no_demangle ? name : text_demangled(name);
}
