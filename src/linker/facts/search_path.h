/* The libraries in the -L folders, whether or not the command line names them. */
#ifndef LINKER_FACTS_SEARCH_PATH_H
#define LINKER_FACTS_SEARCH_PATH_H

#include "linker/facts/facts.h"

/* The path of the first that defines the symbol, or NULL. All are read at the first call. */
const char *library_on_search_path(struct facts *facts, const struct symbol *symbol);

#endif
