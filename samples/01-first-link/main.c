#include "led.h"

int toggles_wanted = 4; /* has a first value: .data */
int toggles_done;       /* starts as zero: .bss */

int main(void)
{
    led_start();
    while (toggles_done < toggles_wanted) {
        led_toggle();
        toggles_done++;
        for (volatile int wait = 0; wait < 500000; wait++)
            continue;
    }
    return 0;
}
