# Position-independent code in a static link gets a GOT that the linker fills in.
board_startup
c main -O1 -fPIC <<'EOF'
void print_hex(unsigned);
extern int value;
int main(void) { print_hex(value); return 0; }
EOF
c value <<<'int value = 0x1234;'
sed 's/^  \.init_array :/  .got : { *(.got.plt) *(.got) } > FLASH\n&/' "$HERE/board/board.ld" >got.ld
same -T got.ld startup.o main.o value.o
prints mps2-an385 '1234 '
