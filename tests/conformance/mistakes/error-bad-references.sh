# References that cannot be patched, although their names are defined.
. "$HERE/mistakes/words.bash"
asm a <<<'.global _start; _start: .word far'
asm b <<<'.section .far, "a"; .global far; far: .word 0'
echo 'SECTIONS { .text : { *(.text) } /DISCARD/ : { *(.far) } }' >discard.ld
fails discarded-target -T discard.ld a.o b.o
says 'defined in discarded section' 'discard\.ld:1'
echo 'NOCROSSREFS(.text .far) SECTIONS { .text : { *(.text) } .far : { *(.far) } }' >ban.ld
fails cross-reference -T ban.ld a.o b.o
says 'prohibited cross reference from \.text to .far. in \.far' 'ban\.ld:1'
asm narrow <<<'.global _start; _start: .byte far, far'
fails narrow-field narrow.o b.o

# patched AT BYTE: a.o with one byte of its relocation changed.
patched() {
	local table
	table=$(arm-none-eabi-readelf -r a.o | sed -nE "s/.*rel\.text. at offset (0x[0-9a-f]+).*/\1/p")
	cp a.o patched.o
	printf %b "$2" | dd of=patched.o bs=1 seek=$((table + $1)) conv=notrunc status=none
}
patched 4 '\x14'
fails unsupported-relocation patched.o b.o
says R_ARM_COPY
patched 4 '\xc8'
fails unsupported-relocation patched.o b.o
says 'type 200'
patched 2 '\x7f'
fails damaged-relocation patched.o b.o
