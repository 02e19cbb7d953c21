/* What a vendor might ship: behaviour that holds until a program brings its own. */
#include "semihost.h"

char scratch[16]; /* no first value, so under -fcommon this is COMMON */

__attribute__((weak)) void greet(void)
{
    print("the default greeting\n");
}

__attribute__((weak)) void part(void)
{
    print("the default farewell\n");
}
