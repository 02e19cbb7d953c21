#ifndef LINKER_LINK_H
#define LINKER_LINK_H

#include "linker/model/link.h"

/* Does all that link->options ask for. Messages are left in link->diagnostics. */
void link_run(struct link *link);

#endif
