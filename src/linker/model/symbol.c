#include "linker/model/symbol.h"

#include "linker/model/link.h"
#include "linker/model/merged.h"

struct symbol *symbol_find(const struct link *link, const char *name)
{
    return name_table_find(&link->symbols_by_name, name);
}

static struct symbol *intern(struct link *link, struct name_key key)
{
    void **place = name_table_place_key(&link->symbols_by_name, key);
    if (!*place) {
        struct symbol *symbol = *place = NEW(struct symbol);
        symbol->name = key.bytes;
        symbol->id = link->symbols.count;
        VECTOR_PUSH(&link->symbols, symbol);
    }
    return *place;
}

struct symbol *symbol_intern(struct link *link, const char *name)
{
    return intern(link, name_table_announce(&link->symbols_by_name, name, strlen(name)));
}

struct symbol **symbols_intern(struct link *link, uint32_t count,
                               const char *(*name_of)(const void *list, uint32_t index),
                               const void *list)
{
    struct symbol **symbols = NEW_ARRAY(struct symbol *, count);
    for (uint32_t first = 0; first < count; first += NAME_BATCH) {
        struct name_key keys[NAME_BATCH];
        uint32_t batch = count - first < NAME_BATCH ? count - first : NAME_BATCH;
        for (uint32_t i = 0; i < batch; i++) {
            const char *name = name_of(list, first + i);
            keys[i] = name_table_announce(&link->symbols_by_name, name, strlen(name));
        }
        for (uint32_t i = 0; i < batch; i++)
            __builtin_prefetch(symbols[first + i] = intern(link, keys[i]));
    }
    return symbols;
}

struct symbol *symbol_unwrap(struct link *link, const struct symbol *symbol)
{
    if (text_starts_with(symbol->name, "__real_")) {
        struct symbol *real = symbol_find(link, symbol->name + strlen("__real_"));
        if (real && real->is_wrapped)
            return real;
    }
    return symbol_intern(link, text_format("__wrap_%s", symbol->name));
}

void symbol_alert_libraries(const struct symbol *symbol)
{
    for (const struct offer *offer = symbol->offers; offer; offer = offer->next) {
        size_t position = offer - offer->library->offers.items;
        offer->library->wanted[position / 64] |= (uint64_t)1 << position % 64;
    }
}

const elf_symbol *offer_read_symbol(const struct offer *offer, struct elf_object *elf)
{
    struct archive_member member;
    if (!archive_read_member(&offer->library->archive, offer->member_offset, &member,
                             &(struct diagnostics){0}) ||
        elf_object_read_header(elf, member.contents) || elf->is_64_bit ||
        elf_object_read_tables(elf))
        *elf = (struct elf_object){0};
    for (uint32_t i = elf->first_global; i < elf->symbol_count; i++) {
        if (text_equal(elf_object_symbol_name(elf, i), offer->symbol->name))
            return &elf->symbols[i];
    }
    return NULL;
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
