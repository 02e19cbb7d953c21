#include "semihost.h"

void SVC_Handler(void)
{
    print("application: my own vector table is in use\n");
}

int main(void)
{
    print("application: main is at ");
    print_hex((unsigned)main);
    print("\n");
    __asm__ volatile("svc 0");
    return 0;
}
