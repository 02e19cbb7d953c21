# A v6-M veneer uses only Thumb-1 instructions and keeps the argument registers.
CPU=(-mcpu=cortex-m0 -mthumb)
board_startup
c main -O1 <<'EOF'
void print_hex(unsigned);
__attribute__((noipa, section(".ramfunc"))) int in_ram(int a, int b, int c, int d) { return a << 12 | b << 8 | c << 4 | d; }
int main(void) { print_hex(in_ram(1, 2, 3, 4)); return 0; }
EOF
same -T "$HERE/board/board.ld" startup.o main.o --defsym=__stack_top=0x20004000
prints microbit '1234 '
