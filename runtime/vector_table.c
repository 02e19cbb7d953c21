/* The vector table of a program that has none of its own.
 *
 * An .icf link always wants __vector_table. If one of the program's objects defines it, the name is
 * no longer wanted when the library is searched, and this member stays out. It has only the slots
 * that every Cortex-M has, so a program that uses its chip's interrupts must bring its own.
 */
#include "runtime.h"

typedef void (*handler)(void);

extern char stack_top[] __asm__("CSTACK$$Limit"); /* the end of the .icf file's block CSTACK */

static void wait_for_debugger(void)
{
    for (;;)
        continue;
}

#define REPLACEABLE __attribute__((weak, alias("wait_for_debugger")))
void NMI_Handler(void) REPLACEABLE;
void HardFault_Handler(void) REPLACEABLE;
void MemManage_Handler(void) REPLACEABLE;
void BusFault_Handler(void) REPLACEABLE;
void UsageFault_Handler(void) REPLACEABLE;
void SVC_Handler(void) REPLACEABLE;
void DebugMon_Handler(void) REPLACEABLE;
void PendSV_Handler(void) REPLACEABLE;
void SysTick_Handler(void) REPLACEABLE;

__attribute__((section(".intvec"))) const handler __vector_table[] = {
    [0] = (handler)stack_top, [1] = __iar_program_start, [2] = NMI_Handler,
    [3] = HardFault_Handler,  [4] = MemManage_Handler,   [5] = BusFault_Handler,
    [6] = UsageFault_Handler, [11] = SVC_Handler,        [12] = DebugMon_Handler,
    [14] = PendSV_Handler,    [15] = SysTick_Handler,
};
