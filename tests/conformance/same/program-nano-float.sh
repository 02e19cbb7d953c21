# newlib-nano prints floating point once -u _printf_float pulls it in, with unused sections collected.
board_startup
c main -Os -ffunction-sections -fdata-sections <<'EOF'
#include <stdio.h>
const char *unused(void) { return "never linked"; }
int main(void) { printf("pi=%.3f %s\n", 355.0 / 113, "ok"); return fflush(stdout); }
EOF
same gcc -nostartfiles --specs=nano.specs --specs=nosys.specs -T "$HERE/board/board.ld" startup.o main.o -u _printf_float -Wl,--gc-sections
prints lm3s6965evb 'pi=3.142 ok'
