/* What runs before main. Lesson 1 has a shorter version; this one adds constructors, and handlers
 * that a program may replace by defining a function of the same name. */
#include <stdint.h>

#include "semihost.h"

typedef void (*handler)(void);

/* board.ld defines these. Only their addresses mean anything. */
extern uint32_t _sidata[], _sdata[], _edata[], _sbss[], _ebss[], _estack[];
extern handler __init_array_start[], __init_array_end[];

int main(void);

void Reset_Handler(void)
{
    /* `volatile` keeps the compiler from turning these loops into calls to the C library. */
    const uint32_t *from = _sidata;
    for (volatile uint32_t *to = _sdata; to != _edata; to++)
        *to = *from++;
    for (volatile uint32_t *to = _sbss; to != _ebss; to++)
        *to = 0;
    for (handler *constructor = __init_array_start; constructor != __init_array_end; constructor++)
        (*constructor)();
    stop(main());
}

void Default_Handler(void)
{
    print("unexpected interrupt\n");
    stop(1);
}

#define REPLACEABLE __attribute__((weak, alias("Default_Handler")))
void NMI_Handler(void) REPLACEABLE;
void HardFault_Handler(void) REPLACEABLE;
void SVC_Handler(void) REPLACEABLE;
void PendSV_Handler(void) REPLACEABLE;
void SysTick_Handler(void) REPLACEABLE;

__attribute__((section(".isr_vector"))) const handler vector_table[] = {
    [0] = (handler)_estack,  /* the first value of the stack pointer */
    [1] = Reset_Handler,     /* the first value of the program counter */
    [2] = NMI_Handler,       /* the interrupt that cannot be switched off */
    [3] = HardFault_Handler, /* a bad address or instruction */
    [11] = SVC_Handler,      /* the svc instruction */
    [14] = PendSV_Handler,   /* a task switch */
    [15] = SysTick_Handler,  /* the core's own timer */
};
