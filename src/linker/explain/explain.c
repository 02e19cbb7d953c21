#include "linker/explain/explain.h"

#include "linker/explain/stories.h"

void print_explanations(const struct link *link, FILE *out)
{
    const struct options *options = &link->options;
    if (!options->explain && !options->why.count && !options->summary)
        return;
    struct facts facts = {link};
    struct printer printer = {out, link, &facts, text_wants_colour(out)};
    if (options->explain & EXPLAIN_RESOLVE)
        explain_resolve(&printer);
    if (options->explain & EXPLAIN_GC)
        explain_gc(&printer);
    if (options->explain & EXPLAIN_LAYOUT)
        explain_layout(&printer);
    if (options->explain & EXPLAIN_RELOCS)
        explain_relocations(&printer);
    FOR_EACH (what, options->why)
        explain_why(&printer, what);
    if (options->summary)
        print_summary(&printer);
    facts_close(&facts);
}
