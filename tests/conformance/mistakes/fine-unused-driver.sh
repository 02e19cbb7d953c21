# A board's library has a handler in each driver. A driver that the program never starts needs none.
. "$HERE/mistakes/words.bash"
starter
c main <<<'int leds_init(void); int main(void) { return leds_init(); }'
c leds <<<'int leds_init(void) { return 0; }'
c buttons <<<'void buttons_init(void) {} void GPIOA_IRQHandler(void) {}'
lib libboard.a leds.o buttons.o
repaired -T starter.ld startup.o main.o libboard.a
c buttons <<<'void Other_IRQHandler(void) {} void GPIOA_IRQHandler(void) {}'
lib libboard.a buttons.o
warns handler-in-archive -T starter.ld startup.o main.o libboard.a
