/* The least that a Cortex-M needs in order to run C. */
#include "semihost.h"

/* blinky.ld defines these. Only their addresses mean anything. */
extern char _sidata[], _sdata[], _edata[], _sbss[], _ebss[], _estack[];

int main(void);

void Reset_Handler(void)
{
    /* RAM holds rubbish at power-on. Give each variable its first value: from flash, or zero. */
    for (int i = 0; i < _edata - _sdata; i++)
        _sdata[i] = _sidata[i];
    for (int i = 0; i < _ebss - _sbss; i++)
        _sbss[i] = 0;
    stop(main());
}

static void Fault_Handler(void)
{
    print("fault\n");
    stop(1);
}

/* At reset the core loads its stack pointer from address 0, and jumps to the address held at 4. */
__attribute__((section(".vectors"))) const struct {
    char *stack_top;
    void (*handlers[3])(void); /* reset, non-maskable interrupt, hard fault */
} vector_table = {_estack, {Reset_Handler, Fault_Handler, Fault_Handler}};
