# A v7-M call between flash and RAM goes through a veneer, one for each target, after the caller's group of sections.
board_startup
c main -O1 <<'EOF'
void print_hex(unsigned);
__attribute__((noinline)) int in_flash(int x) { return x + 1; }
__attribute__((noinline, section(".ramfunc"))) int in_ram(int x) { return in_flash(x) * 2; }
int main(void) { print_hex(in_ram(3)); print_hex(in_ram(4)); return 0; }
EOF
same -T "$HERE/board/board.ld" startup.o main.o
prints lm3s6965evb '8 a '
