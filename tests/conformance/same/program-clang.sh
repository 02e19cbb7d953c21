# Objects from clang, with their address-significance tables, merged strings and unwind entries, link with gcc's.
board_startup
cat >main.c <<'EOF'
void print(const char *), print_hex(unsigned);
static const char *const names[] = {"zero ", "one ", "someone "};
volatile unsigned long long big = 1ULL << 40;
int unused(int x) { return x * 3; }
int main(void) { for (volatile int i = 0; i < 3; i++) print(names[i]); print_hex(big / 1000000); return 0; }
EOF
clang --target=thumbv7m-none-eabi -mcpu=cortex-m3 -O2 -fshort-enums -ffunction-sections -fdata-sections -c main.c || exit 3
same gcc -nostartfiles -T "$HERE/board/board.ld" startup.o main.o -Wl,--gc-sections
prints mps2-an385 'zero one someone 10c6f7 '
