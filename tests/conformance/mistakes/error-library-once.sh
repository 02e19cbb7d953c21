# A library that comes too early is one mistake, however many names it would have defined.
. "$HERE/mistakes/words.bash"
starter
seq -f 'void led_%g(void) {}' 30 | c leds
c uart <<<'void uart_open(void) {}'
lib libdrivers.a leds.o uart.o
c first <<<'void uart_open(void); void first(void) { uart_open(); }'
seq -f '.word led_%g' 30 | asm last
fails library-order -T starter.ld -L. -ldrivers startup.o first.o last.o main.o
says uart_open led_7 'and 23 more' 'move -ldrivers after last\.o'
repaired -T starter.ld -L. startup.o first.o last.o -ldrivers main.o

# Each library has a message of its own.
lib libleds.a leds.o
lib libuart.a uart.o
refused -T starter.ld -L. -lleds -luart startup.o first.o last.o main.o
says 'move -lleds after last\.o' 'move -luart after first\.o'

# The library has a copy of an object that is named later.
fails file-twice -T starter.ld -L. startup.o main.o last.o -lleds leds.o
says 'libleds\.a\(leds\.o\)' 'move -lleds after leds\.o'
repaired -T starter.ld -L. startup.o main.o last.o leds.o -lleds
