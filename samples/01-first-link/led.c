/* The board's LED is on pin 0 of port F. QEMU draws no LED, so we also print what the pin says. */
#include "led.h"

#include "semihost.h"

#define CLOCK_GATES (*(volatile unsigned *)0x400fe108)
#define PORT_F_PIN_0 (*(volatile unsigned *)0x40025004)
#define PORT_F_OUTPUTS (*(volatile unsigned *)0x40025400)
#define PORT_F_DIGITAL (*(volatile unsigned *)0x4002551c)

void led_start(void)
{
    CLOCK_GATES |= 1 << 5;
    (void)CLOCK_GATES; /* the port needs a few cycles to wake */
    PORT_F_OUTPUTS |= 1;
    PORT_F_DIGITAL |= 1;
}

void led_toggle(void)
{
    PORT_F_PIN_0 ^= 1;
    print(PORT_F_PIN_0 ? "LED on\n" : "LED off\n");
}
