# Objects compiled with -flto are optimised together through the compiler's plugin.
board_startup
c main -O2 -flto <<<'void print_hex(unsigned); int scale(int); int main(void) { print_hex(scale(6)); return 0; }'
c scale -O2 -flto <<<'int scale(int x) { return x * 7; } int unused(void) { return 1; }'
same gcc -O2 -flto -nostartfiles -T "$HERE/board/board.ld" startup.o main.o scale.o
prints mps2-an385 '2a '
