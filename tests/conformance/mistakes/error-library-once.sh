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

# The same under -flto.
c early -flto <<<'void led_1(void), led_2(void); int main(void) { led_1(); led_2(); return 0; }'
refused gcc -flto -nostartfiles -T starter.ld libleds.a startup.o early.o
says 'led_1.*led_2' 'move libleds\.a after the objects$'

# Two libraries need each other, and a later object needs one of them.
c ping <<<'void pong(void); void ping(void) { pong(); }'
c pong <<<'void led_1(void); void pong(void) { led_1(); }'
lib libping.a ping.o leds.o
lib libpong.a pong.o
asm user <<<'.word ping'
fails library-order -T starter.ld startup.o main.o user.o libping.a libpong.a last.o
says 'group them, after last\.o'
repaired -T starter.ld startup.o main.o user.o last.o --start-group libping.a libpong.a --end-group
