#include "linker/explain/undefined_list.h"

struct undefined_entry {
    uint32_t previous, next;
    bool is_listed;
};

struct undefined_list undefined_list_new(const struct link *link)
{
    return (struct undefined_list){NEW_ARRAY(struct undefined_entry, link->symbols.count + 1)};
}

void undefined_list_follow(struct undefined_list *list, const struct event *event)
{
    if (!event->symbol)
        return;
    uint32_t at = event->symbol->id + 1;
    struct undefined_entry *entries = list->entries, *entry = &entries[at];
    if (entry->is_listed == (event->after == SYMBOL_UNDEFINED))
        return;
    list->has_changed = true;
    if (entry->is_listed) {
        entries[entry->previous].next = entry->next;
        entries[entry->next].previous = entry->previous;
        entry->is_listed = false;
        list->count--;
    } else {
        *entry = (struct undefined_entry){entries[0].previous, 0, true};
        entries[entry->previous].next = at;
        entries[0].previous = at;
        list->count++;
    }
}

void undefined_list_print(struct undefined_list *list, struct printer *printer)
{
    enum { MOST_NAMES = 16, NEWEST_NAMES = 8 };
    uint32_t shown = list->count <= MOST_NAMES ? list->count : NEWEST_NAMES, at = 0;
    for (uint32_t i = 0; i < shown; i++)
        at = list->entries[at].previous;
    struct list row = {printer, "undefined"};
    if (!list->count)
        list_add(&row, "(none)");
    if (shown < list->count)
        list_add(&row, text_format("%s, and", counted(list->count - shown, "older name")));
    for (; at; at = list->entries[at].next)
        list_add(&row, name_text(printer, printer->link->symbols.items[at - 1]->name));
    list_end(&row);
    list->has_changed = false;
}
