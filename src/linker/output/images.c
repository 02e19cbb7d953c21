#include "linker/output/parts.h"

void store_checksum(struct link *link)
{
    report_error(&link->diagnostics, "option --checksum is not supported: it is not implemented");
}

void write_image(struct link *link, const char *path, const char *format)
{
    (void)format;
    report_error(&link->diagnostics, "%s: flash images are not implemented", path);
}
