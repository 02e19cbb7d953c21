#ifndef LINKER_CHECK_BOOT_H
#define LINKER_CHECK_BOOT_H

#include "linker/check/wording.h"

#define ENTRY_CHECK "entry-misspelled"

bool check_is_on(const struct link *link, const char *name);
enum severity check_severity(const struct link *link);

#endif
