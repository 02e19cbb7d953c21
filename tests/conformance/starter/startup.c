/* Start-up code of a small, correct Cortex-M firmware. It boots on QEMU's lm3s6965evb. */
#include <stdint.h>

typedef void (*handler)(void);

/* The linker script defines these. */
extern uint32_t _sidata[], _sdata[], _edata[], _sbss[], _ebss[], _estack[];
extern handler __init_array_start[], __init_array_end[];

int main(void);

static void semihost(uint32_t request, uintptr_t argument)
{
    register uint32_t r0 __asm__("r0") = request;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text)
{
    semihost(0x04, (uintptr_t)text);
}

static _Noreturn void stop(void)
{
    for (;;)
        semihost(0x18, 0x20026);
}

void Reset_Handler(void)
{
    const uint32_t *from = _sidata;
    for (volatile uint32_t *to = _sdata; to < _edata; to++)
        *to = *from++;
    for (volatile uint32_t *to = _sbss; to < _ebss; to++)
        *to = 0;
    for (handler *constructor = __init_array_start; constructor < __init_array_end; constructor++)
        (*constructor)();
    print(main() == 0 ? "main succeeded\n" : "main failed\n");
    stop();
}

void Default_Handler(void)
{
    print("unexpected interrupt\n");
    stop();
}

#define DEFAULTED __attribute__((weak, alias("Default_Handler")))
void NMI_Handler(void) DEFAULTED;
void HardFault_Handler(void) DEFAULTED;
void SVC_Handler(void) DEFAULTED;
void PendSV_Handler(void) DEFAULTED;
void SysTick_Handler(void) DEFAULTED;
void GPIOA_IRQHandler(void) DEFAULTED;
void GPIOB_IRQHandler(void) DEFAULTED;
void UART0_IRQHandler(void) DEFAULTED;
void UART1_IRQHandler(void) DEFAULTED;

__attribute__((section(".isr_vector"))) // The script puts this section first.
const handler vector_table[] = {
    [0] = (handler)_estack,  [1] = Reset_Handler,     [2] = NMI_Handler,
    [3] = HardFault_Handler, [11] = SVC_Handler,      [14] = PendSV_Handler,
    [15] = SysTick_Handler,  [16] = GPIOA_IRQHandler, [17] = GPIOB_IRQHandler,
    [21] = UART0_IRQHandler, [22] = UART1_IRQHandler,
};
