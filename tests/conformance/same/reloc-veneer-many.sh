# Calls and tail jumps to several far functions, global and local, all arrive, in whatever order the veneers lie.
board_startup
c main -O2 <<'EOF'
void print_hex(unsigned);
#define RAM __attribute__((noipa, section(".ramfunc")))
RAM void one(void) { print_hex(1); }
RAM static void two(void) { print_hex(2); }
RAM void three(void) { one(); print_hex(3); }
__attribute__((noipa)) void tail(void) { three(); }
int main(void) { one(); two(); tail(); two(); return 0; }
EOF
accepted -T "$HERE/board/board.ld" startup.o main.o
prints mps2-an385 '1 2 1 3 2 '
