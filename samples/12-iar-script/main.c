#include "semihost.h"

/* The library's start-up code copies this from flash. */
char greeting[] = "Hello from an .icf file\n";

int main(void)
{
    print(greeting);
    __asm__ volatile("svc 0"); /* the core looks up slot 11 of the vector table */
    stop(0);
}
