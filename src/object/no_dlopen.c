/* libdw can load a plug-in that fetches debug information from the network. elfdump never asks for
 * that, and a static program cannot load one, so meson.build has the linker send the call here.
 */
#include <stddef.h>

void *__wrap_dlopen(const char *path, int flags);

void *__wrap_dlopen(const char *path, int flags)
{
    (void)path, (void)flags;
    return NULL;
}
