#include "linker/explain/mentions.h"

static bool is_definition(const struct event *event)
{
    return event->kind == EVENT_SCRIPT_DEFINITION ||
           (event->kind == EVENT_SYMBOL && event->offered >= SYMBOL_WEAK);
}

static bool replaces_compilers_code(const struct event *event)
{
    return event->kind == EVENT_SYMBOL && event->wins && event->file->kind == FILE_LTO_OUTPUT &&
           event->other_file && event->other_file->kind == FILE_LTO_INPUT;
}

/* The table at the head of resolve/symbols.c, in words. */
static const char *choice_text(struct printer *printer, const struct event *event)
{
    const char *other = event->other_file ? file_text(printer, event->other_file) : "the script";
    const char *offered = strength_text(event->offered), *held = strength_text(event->before);
    if (event->kind == EVENT_SCRIPT_DEFINITION)
        return text_format("the script's value replaces the %s one in %s", held, other);
    if (event->before == SYMBOL_SCRIPTED)
        return text_format("%s, loses to the script's value", offered);
    if (event->offered == SYMBOL_COMMON && event->before == SYMBOL_COMMON)
        return text_format("COMMON of %s, merges with the %s one in %s",
                           counted(event->number, "byte"),
                           event->wins ? "smaller" : "equal or larger", other);
    if (event->wins)
        return text_format("%s, replaces the %s one in %s", offered, held, other);
    if (event->offered == SYMBOL_STRONG)
        return text_format("strong, and so is the one in %s: a multiple definition", other);
    return text_format("%s, loses to the %s%s one in %s", offered,
                       event->offered == event->before ? "earlier " : "", held, other);
}

static bool is_choice(const struct printer *printer, const struct event *event)
{
    if (!is_definition(event) || event->before < SYMBOL_WEAK || replaces_compilers_code(event))
        return false;
    if (!event->file)
        return event->other_file != NULL;
    return !file_is_folded(printer, event->file) ||
           (event->other_file && !file_is_folded(printer, event->other_file));
}

void print_choices(struct printer *printer, struct mentions mentions)
{
    const char *label = "choice";
    for (const struct event *event = mentions.items; event < mentions.items + mentions.count;
         event++) {
        if (!is_choice(printer, event))
            continue;
        put_row(printer, label, "%s: %s", name_text(printer, event->symbol->name),
                choice_text(printer, event));
        label = "";
    }
}

/* Each returns how the event is to be listed in one row, or NULL if it belongs to another. */
typedef const char *row_filter(struct printer *printer, const struct event *event);

static const char *as_export(struct printer *printer, const struct event *event)
{
    if (!is_definition(event) || replaces_compilers_code(event))
        return NULL;
    const char *name = name_text(printer, event->symbol->name);
    if (event->offered == SYMBOL_COMMON)
        return text_format("%s (COMMON, %s)", name, counted(event->number, "byte"));
    return event->offered == SYMBOL_WEAK ? NULL : name;
}

static const char *as_weak_export(struct printer *printer, const struct event *event)
{
    bool belongs = event->offered == SYMBOL_WEAK && !replaces_compilers_code(event);
    return belongs ? name_text(printer, event->symbol->name) : NULL;
}

static const char *as_replacement(struct printer *printer, const struct event *event)
{
    return replaces_compilers_code(event)
               ? text_format("%s (from %s)", name_text(printer, event->symbol->name),
                             file_text(printer, event->other_file))
               : NULL;
}

static const char *as_need(struct printer *printer, const struct event *event)
{
    if (!event->symbol || is_definition(event))
        return NULL;
    const char *name = name_text(printer, event->symbol->name);
    return event->offered == SYMBOL_UNDEFINED_WEAK ? text_format("%s (weakly)", name) : name;
}

static void print_row(struct printer *printer, struct mentions mentions, const char *label,
                      row_filter *filter)
{
    struct list list = {printer, label};
    for (uint32_t i = 0; i < mentions.count; i++) {
        const char *text = filter(printer, &mentions.items[i]);
        if (text)
            list_add(&list, text);
    }
    list_end(&list);
}

static void print_dropped_groups(struct printer *printer, struct mentions mentions)
{
    const struct event *example = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < mentions.count; i++) {
        if (mentions.items[i].kind == EVENT_DUPLICATE_GROUP &&
            !text_starts_with(mentions.items[i].text, "wm4.") && !count++) /* -g3's macros */
            example = &mentions.items[i];
    }
    if (example)
        put_row(printer, "drops", "its copy of %s, which %s has too (a COMDAT group)%s",
                name_text(printer, example->text), file_text(printer, example->other_file),
                count > 1 ? text_format(", and %s more such", text_grouped(count - 1)) : "");
}

void print_mentions(struct printer *printer, struct mentions mentions)
{
    print_row(printer, mentions, "exports", as_export);
    print_row(printer, mentions, "weak", as_weak_export);
    print_row(printer, mentions, "replaces", as_replacement);
    print_choices(printer, mentions);
    print_dropped_groups(printer, mentions);
    print_row(printer, mentions, "needs", as_need);
}
