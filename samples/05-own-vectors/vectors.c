/* The program's own table, under the name that the library uses. */
#include "board.h"
#include "semihost.h"

static void on_system_call(void)
{
    print("the program's own handler\n");
}

__attribute__((section(".isr_vector"))) const handler vector_table[] = {
    [0] = (handler)_estack, [1] = Reset_Handler,   [2] = Default_Handler,
    [3] = Default_Handler,  [11] = on_system_call,
};
