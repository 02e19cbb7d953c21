# Arithmetic inside a section works on whole addresses, OBJECT picks a function, and an image must fit in its flash.
. "$HERE/vendors/words.bash"
coldfire
c main -O2 -ffunction-sections <<'EOF'
char table[0x100] = {1};
int fast(void) { return table[1]; }
void go(void) { for (;;); }
EOF
asm odd <<<'.section .odd, "a"; .byte 1, 2, 3'
cat >t.lcf <<'EOF'
MEMORY {
	head (R)  : ORIGIN = 0x102, LENGTH = 0x100
	rom  (RX) : ORIGIN = 0x400, LENGTH = 0x200
	ram  (RW) : ORIGIN = 0x20000000, LENGTH = 0x1000
}
SECTIONS {
	step = 6;
	.head : {
		from = .; *(.odd) used = . - from;
		. = (. + 15) & ~15; rounded = .;
		. = . + step; stepped = .;
		. = 0x140; fixed = .;
	} > head
	.text : { *(.text) OBJECT(fast, main.c) . = ALIGN(4); image = .; } > rom
	.data : AT(image) { *(.data) } > ram
}
EOF
converts t.lcf -e go main.o odd.o
holds '{used} == 3' '{rounded} == 0x110' '{stepped} == 0x116' '{fixed} == 0x140' '{go} == 0x400' '{fast} > {go}'
spoiled t.lcf small.lcf 's/LENGTH = 0x200/LENGTH = 0x80/' -e go main.o odd.o
says "$(place small.lcf 15)" 'rom overflowed'
