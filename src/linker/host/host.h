/* The two programs that are built from this source.
 *
 * Starting with a shared C library takes a fifth of a small link, so `glassld` is fully static. But
 * only a program with a shared C library can load the compiler's plugin. At the first input that
 * needs it, glassld therefore starts the link afresh as its twin, `glassld-lto`.
 */
#ifndef LINKER_HOST_HOST_H
#define LINKER_HOST_HOST_H

#include "linker/model/link.h"

/* installed.c: the path of what lies at `installed` from this program's folder once it is
 * installed, or at `built` in a build tree. NULL if there is neither. */
const char *host_find(const char *installed, const char *built);

/* loads_plugin.c or hands_over.c: the plugin's function `name`. NULL after an error. */
void *host_load_plugin(struct link *link, const char *name);

#endif
