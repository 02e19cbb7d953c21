/* Reports for programs: those in GNU ld's formats, the JSON record, and the page drawn from it. */
#ifndef LINKER_REPORT_REPORT_H
#define LINKER_REPORT_REPORT_H

#include "linker/model/link.h"

/* Writes those that the options ask for, as far as link->stage allows, even if the link failed. */
void write_reports(const struct link *link, struct diagnostics *diagnostics);

#endif
