#include <dlfcn.h>

#include "linker/host/host.h"

void *host_load_plugin(struct link *link, const char *name)
{
    void *plugin = dlopen(link->options.plugin, RTLD_NOW);
    void *function = plugin ? dlsym(plugin, name) : NULL;
    if (!function)
        report_error(&link->diagnostics, "%s: error loading plugin: %s", link->options.plugin,
                     dlerror());
    return function;
}
