#ifndef LED_H
#define LED_H

void led_start(void);
void led_toggle(void);

#endif
