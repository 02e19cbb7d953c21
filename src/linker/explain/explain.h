/* Explanations for people, on standard output: --explain, --why and --summary. */
#ifndef LINKER_EXPLAIN_EXPLAIN_H
#define LINKER_EXPLAIN_EXPLAIN_H

#include "linker/model/link.h"

/* Prints those that the options ask for, as far as link->stage allows. */
void print_explanations(const struct link *link, FILE *out);

/* --stats */
void print_statistics(const struct link *link, FILE *out);

#endif
