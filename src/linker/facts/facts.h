/* Questions about a link, answered without printing, so that the text, the JSON, the page and the
 * error messages all give the same answer. Each may be asked at any stage of a failed link.
 *
 * Some answers need an index. It is built at the first question, and kept here:
 *
 *     struct facts facts = {link};
 *     ... definition_covering(&facts, section, offset) ...
 *     facts_close(&facts);
 */
#ifndef LINKER_FACTS_FACTS_H
#define LINKER_FACTS_FACTS_H

#include "linker/model/link.h"

struct facts {
    const struct link *link;
    const char **labels;                   /* by file id; files.c */
    struct file_definitions **definitions; /* by file id; definitions.c */
    struct file_lines *lines;              /* by file id; lines.c */
    struct keeper *keepers;                /* by section id; chains.c */
    struct weight *weights;                /* by section id; weights.c */
    const char **offering_libraries;       /* by symbol id; search_path.c */
};

/* The line of the script that took the section; NULL for an orphan. */
static inline const struct statement *placing_rule(const struct section *section)
{
    return section->rule ? section->rule->statement : NULL;
}

/* Gives back what libdw holds. Answers that were given stay good. */
void facts_close(struct facts *facts);

#endif
