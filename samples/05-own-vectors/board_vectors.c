/* In libboard.a. The table has a member to itself, so that a program can do without it. */
#include "board.h"

__attribute__((section(".isr_vector"))) const handler vector_table[] = {
    [0] = (handler)_estack, [1] = Reset_Handler,    [2] = Default_Handler,
    [3] = Default_Handler,  [11] = Default_Handler,
};
