# The optimiser renames a static function, or inlines it and leaves only debug information.
. "$HERE/mistakes/words.bash"
starter
c main <<<'void transmit(int); int main(void) { transmit(2); }'
uart() { c uart "${@:2}" <<<"$1 static void transmit(int byte) { *(volatile int *)0x40000000 = byte; } void greet(void) { transmit(1); }"; }
uart '__attribute__((noinline))' -O2
fails static-function -T starter.ld startup.o main.o uart.o
says 'uart\.o'
uart '' -O2 -g
fails static-function -T starter.ld startup.o main.o uart.o
says 'uart\.c:1'
c uart <<<'int greet(void) { static int transmit; return transmit++; }' -g
fails not-defined -T starter.ld startup.o main.o uart.o
