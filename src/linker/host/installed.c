/* Finds what was installed with this program, wherever the whole tree has been moved. */
#include <limits.h>

#include "linker/host/host.h"

const char *host_find(const char *installed, const char *built)
{
    char program[PATH_MAX], path[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return NULL;
    int folder = (int)(text_base_name(program) - program);
    if (realpath(text_format("%.*s%s", folder, program, installed), path) ||
        realpath(text_format("%.*s%s", folder, program, built), path))
        return text_copy(path, strlen(path));
    return NULL;
}
