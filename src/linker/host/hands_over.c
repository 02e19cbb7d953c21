#include <errno.h>
#include <unistd.h>

#include "linker/host/host.h"
#include "support/file.h"

/* Nothing has been printed or written yet, so the twin can simply start again. */
void *host_load_plugin(struct link *link, const char *name)
{
    (void)name;
    const char *twin = host_find("../libexec/glassld/glassld-lto", "glassld-lto");
    if (!twin)
        report_error(&link->diagnostics, "cannot find libexec/glassld/glassld-lto, which is "
                                         "installed with this program and links -flto code");
    else if (file_has_drained_pipe())
        report_error(&link->diagnostics, "with -flto, scripts and response files are read twice, "
                                         "so they cannot come from a pipe");
    else if (execv(twin, link->options.command) != 0)
        report_error(&link->diagnostics, "cannot run %s: %s", twin, strerror(errno));
    return NULL;
}
