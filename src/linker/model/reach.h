/* The edges of the garbage collector's graph: which sections does a section need?
 *
 * --why asks the same question, to find the bytes that only one function keeps alive.
 */
#ifndef LINKER_MODEL_REACH_H
#define LINKER_MODEL_REACH_H

#include "linker/model/relocation.h"

/* The section that a use of the symbol keeps alive, looking through the script's `a = b;`. */
static inline struct section *symbol_home(const struct symbol *symbol)
{
    /* Aliases may form a circle. There we catch up with one who follows at half our speed. */
    const struct symbol *follower = symbol;
    for (bool moves = false; symbol->scripted && symbol->scripted->alias_of; moves = !moves) {
        symbol = symbol->scripted->alias_of;
        follower = moves ? follower->scripted->alias_of : follower;
        if (symbol == follower)
            break;
    }
    return symbol->section;
}

/* NAME, if the symbol is __start_NAME or __stop_NAME and nothing but a PROVIDE defines it. */
const char *symbol_bounded_name(const struct symbol *symbol);

/* `relocation` is an index, or NO_RELOCATION for a tie. A section may be met more than once, and
 * may be one that is not live. */
typedef void need_visitor(void *context, struct section *needed, uint32_t relocation);

/* A use of __start_NAME needs every section called NAME. */
void bound_visit_needs(const struct link *link, const struct symbol *symbol, uint32_t relocation,
                       need_visitor *visit, void *context);

/* A record in .eh_frame does not keep its function alive. It is the function that keeps the tables
 * and the routine which its record names. */
void frames_visit_needs(const struct section *code, need_visitor *visit, void *context);

static inline void section_visit_needs(const struct link *link, const struct section *section,
                                       need_visitor *visit, void *context)
{
    if (section->has_frames)
        return;
    for (uint32_t i = 0; i < section->relocation_count; i++) {
        struct referent referent =
            file_referent(link, section->file, section_relocation(link, section, i).symbol);
        if (!referent.section && referent.global) {
            referent.section = symbol_home(referent.global);
            bound_visit_needs(link, referent.global, i, visit, context);
        }
        if (referent.section)
            visit(context, referent.section, i);
    }
    const struct ties *ties = section->ties;
    if (!ties)
        return;
    FOR_EACH (description, ties->descriptions)
        visit(context, description, NO_RELOCATION);
    if (ties->frames.count)
        frames_visit_needs(section, visit, context);
    if (ties->next_in_group)
        visit(context, ties->next_in_group, NO_RELOCATION);
}

#endif
