# The chain names the function of a member that has the need, not the one that it was taken for.
. "$HERE/starter/words.bash"
starter
c low <<<'void device(void); void get(void) {} void put(void) { device(); }'
c stream <<<'void get(void), put(void); void reader(void) { get(); } void writer(void) { put(); }'
c main <<<'void reader(void), writer(void); int main(void) { reader(); writer(); }'
lib libio.a stream.o low.o
refused -T starter.ld startup.o main.o libio.a
says 'main.o -> writer -> put, in'
# Without -T, the built-in script's _stack and edata are no misspellings of the board's names.
asm start <<<'.global _start; _start: .word _estack, _sdata'
refused start.o
says '_estack.*script-symbol' '_sdata.*script-symbol' 'with -T'
