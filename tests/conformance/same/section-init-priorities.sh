# Constructors run by rising priority across files, then those without a priority in link order.
board_startup
c a -O1 <<'EOF'
void print_hex(unsigned);
__attribute__((constructor)) static void plain(void) { print_hex(4); }
__attribute__((constructor(2000))) static void late(void) { print_hex(3); }
__attribute__((constructor(101))) static void early(void) { print_hex(1); }
int main(void) { print_hex(6); return 0; }
EOF
c b -O1 <<'EOF'
void print_hex(unsigned);
__attribute__((constructor)) static void plain(void) { print_hex(5); }
__attribute__((constructor(300))) static void middle(void) { print_hex(2); }
EOF
same -T "$HERE/board/board.ld" startup.o a.o b.o
prints mps2-an385 '1 2 3 4 5 6 '
