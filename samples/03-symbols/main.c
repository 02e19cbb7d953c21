#include "semihost.h"

void part(void);

char scratch[64]; /* COMMON here too, and larger */

void greet(void) /* strong, as any ordinary definition is */
{
    print("main.c's own greeting\n");
}

int main(void)
{
    greet();
    part();
    return scratch[0];
}
