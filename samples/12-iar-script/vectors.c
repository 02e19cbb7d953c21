/* A vector table of our own. Because it has this name, the library's is not linked. */
#include "semihost.h"

typedef void (*handler)(void);

extern char stack_top[] __asm__("CSTACK$$Limit"); /* the linker marks the end of every block */
void __iar_program_start(void);

static void on_service_call(void)
{
    print("Our own table handled the svc\n");
}

__attribute__((section(".intvec"))) const handler __vector_table[] = {
    [0] = (handler)stack_top,
    [1] = __iar_program_start,
    [11] = on_service_call,
};
