#include "semihost.h"

char greeting[] =
    "Hello from an .icf file\n"; /* copied from flash by the library's start-up code */

int main(void)
{
    print(greeting);
    __asm__ volatile("svc 0"); /* the core looks up slot 11 of the vector table */
    stop(0);
}
