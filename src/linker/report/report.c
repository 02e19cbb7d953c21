#include "linker/report/report.h"

void write_reports(const struct link *link, struct diagnostics *diagnostics)
{
    (void)link, (void)diagnostics;
}
