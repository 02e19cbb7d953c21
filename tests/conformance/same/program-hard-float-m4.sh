# A hard-float Cortex-M4 program takes libm and libgcc from the matching multilib.
CPU=(-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16)
board_startup
c main -O2 <<'EOF'
#include <math.h>
void print_hex(unsigned);
volatile float angle = 0.5f;
int main(void) { print_hex(sinf(angle) * 1000); print_hex(exp(angle) * 1000); return 0; }
EOF
same gcc -nostartfiles -T "$HERE/board/board.ld" startup.o main.o -lm
prints mps2-an386 '1df 670 '
