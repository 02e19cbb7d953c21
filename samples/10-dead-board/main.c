#include "semihost.h"

extern volatile int ticks;

/* The timer that every Cortex-M has. */
struct systick {
    unsigned control, reload;
};
#define SYSTICK ((volatile struct systick *)0xe000e010)
enum { ENABLE = 1, INTERRUPT = 2, CORE_CLOCK = 4 };

int main(void)
{
    SYSTICK->reload = 10000;
    SYSTICK->control = ENABLE | INTERRUPT | CORE_CLOCK;
    while (ticks < 3)
        continue;
    print("three ticks\n");
    return 0;
}
