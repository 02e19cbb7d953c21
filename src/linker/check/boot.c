#include "linker/check/boot.h"

#include "linker/check/check.h"

bool check_is_on(const struct link *link, const char *name)
{
    FOR_EACH (disabled, link->options.disabled_checks) {
        if (text_equal(disabled, name))
            return false;
    }
    return link->options.checks != CHECKS_OFF;
}

enum severity check_severity(const struct link *link)
{
    return link->options.checks == CHECKS_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING;
}

void check_boot(const struct link *link, struct diagnostics *diagnostics)
{
    (void)link, (void)diagnostics;
}
