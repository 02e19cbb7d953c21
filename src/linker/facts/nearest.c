#include "linker/facts/nearest.h"

#include <limits.h>
#include <strings.h>

/* Two slips turn any short name into any other, so a short name is allowed only one. */
static unsigned distance_to(const struct nearest *nearest, const char *name)
{
    size_t wanted_length = strlen(nearest->wanted), length = strlen(name);
    unsigned limit = wanted_length < 3 ? 0 : wanted_length < 6 ? 1 : 2;
    if (length == wanted_length && strcasecmp(name, nearest->wanted) == 0)
        return text_equal(name, nearest->wanted) ? UINT_MAX : 0;
    if (length <= wanted_length + limit && wanted_length <= length + limit) {
        unsigned distance = text_distance(nearest->wanted, name, limit);
        if (distance <= limit)
            return distance;
    }
    if (nearest->takes_longer && limit && strcasestr(name, nearest->wanted))
        return 2 + length - wanted_length;
    return UINT_MAX;
}

void nearest_offer(struct nearest *nearest, const char *name)
{
    unsigned distance = distance_to(nearest, name);
    if (distance == UINT_MAX)
        return;
    uint32_t at = 0;
    for (; at < nearest->count && nearest->distances[at] <= distance; at++) {
        if (text_equal(nearest->names[at], name))
            return;
    }
    if (at == MOST_NEAREST)
        return;
    nearest->count += nearest->count < MOST_NEAREST;
    for (uint32_t i = nearest->count - 1; i > at; i--) {
        nearest->names[i] = nearest->names[i - 1];
        nearest->distances[i] = nearest->distances[i - 1];
    }
    nearest->names[at] = name;
    nearest->distances[at] = distance;
}

void nearest_offer_symbols(struct nearest *nearest, const struct link *link)
{
    FOR_EACH (symbol, link->symbols) {
        if (symbol_is_defined(symbol))
            nearest_offer(nearest, symbol->name);
    }
    FOR_EACH (symbol, link->symbols) {
        if (!symbol_is_defined(symbol) && (symbol->offers || symbol->is_compiled_away))
            nearest_offer(nearest, symbol->name);
    }
}
