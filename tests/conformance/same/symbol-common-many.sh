# Several tentative definitions under -fcommon are shared between files, aligned, zeroed, and do not overlap.
board_startup
c a -O1 -fcommon <<'EOF'
void print_hex(unsigned), fill(void);
char tag; int count; long long wide; char buffer[5];
int main(void) { print_hex(count + 1); fill(); print_hex(tag); print_hex(count); print_hex(wide); print_hex(buffer[4]); return 0; }
EOF
c b -O1 -fcommon <<'EOF'
void print_hex(unsigned);
char tag; int count; long long wide; char buffer[40] __attribute__((aligned(64)));
void fill(void) {
	volatile unsigned where = (unsigned)buffer;
	tag = 7; count = 8; wide = 9;
	for (int i = 0; i < 40; i++) buffer[i] = 10;
	print_hex(where & 63);
}
EOF
accepted -T "$HERE/board/board.ld" startup.o a.o b.o
prints mps2-an385 '1 0 7 8 9 a '
