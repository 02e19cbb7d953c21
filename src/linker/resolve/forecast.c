/* Which sections will --gc-sections leave?
 *
 * An .icf file puts things "wherever there is room", so their sizes are needed before there is a
 * GNU script, and so before the garbage collector can run. This is a rough search of the same
 * graph. It only chooses between gaps, and removes nothing.
 */
#include <elf.h>

#include "linker/model/reach.h"
#include "linker/resolve/resolver.h"

struct forecast {
    bool *stays; /* by section id */
    section_vector queue;
};

static void reach(void *context, struct section *section, uint32_t relocation)
{
    (void)relocation;
    struct forecast *forecast = context;
    if (!section || forecast->stays[section->id])
        return;
    forecast->stays[section->id] = true;
    VECTOR_PUSH(&forecast->queue, section);
}

/* A name with no dot may be kept by a use of __start_NAME, which is not looked into here. */
static bool may_be_root(const struct section *section)
{
    return section_is_allocated(section) &&
           (section->flags & SHF_GNU_RETAIN || section->type == SHT_NOTE ||
            (section->name[0] != '.' && !text_equal(section->name, "COMMON")));
}

void forecast_survivors(const void *context, bool *stays)
{
    const struct link *link = context;
    struct forecast forecast = {stays};
    FOR_EACH (file, link->files) {
        FOR_EACH (section, file->sections) {
            stays[section->id] |= section->fate == FATE_LIVE && may_be_root(section);
            if (stays[section->id])
                VECTOR_PUSH(&forecast.queue, section);
        }
    }
    FOR_EACH (symbol, link->symbols) {
        if (symbol->is_root || link->options.gc_keep_exported ||
            text_starts_with(symbol->name, "__acle_se_"))
            reach(&forecast, symbol_home(symbol), NO_RELOCATION);
    }
    FOR_EACH (section, forecast.queue)
        section_visit_needs(link, section, reach, &forecast);
}
