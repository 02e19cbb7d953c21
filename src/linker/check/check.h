/* Why a link failed, and whether a link that succeeded will boot. Neither changes the program. */
#ifndef LINKER_CHECK_CHECK_H
#define LINKER_CHECK_CHECK_H

#include "linker/model/link.h"

/* Reports each --no-check=NAME that names no check. */
void verify_check_names(const struct options *options, struct diagnostics *diagnostics);

/* Puts link->failures into words, at whatever stage the link stopped. */
void explain_failures(const struct link *link, struct diagnostics *diagnostics);

/* Called at STAGE_RELOCATED if the link has not failed, and is not partial. */
void check_boot(const struct link *link, struct diagnostics *diagnostics);

#endif
