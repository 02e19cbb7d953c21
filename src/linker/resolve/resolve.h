/* The first pass: which files join the link, and which definition each name gets. */
#ifndef LINKER_RESOLVE_RESOLVE_H
#define LINKER_RESOLVE_RESOLVE_H

#include "linker/model/link.h"

void resolve_symbols(struct link *link);

#endif
