# The images are objcopy's, byte for byte, wherever the widths of addresses change, and for ColdFire.
. "$HERE/explain/reports.bash"
program() { asm a <<<'.global _start; _start: .fill 41, 1, 0xa5; .data; .ascii "first values"'; }
placed() { echo "SECTIONS { .text $1 : { *(.text) } .data $2 : { *(.data) } }" >a.ld; }
program
for pair in 0:0x100 0xfff8:0x2fffc 0xffff8:0x100100 0x80:0x200000 0xfffff8:0x1000100 0xffffff00:0xfffffff0; do
	placed "${pair%:*}" "${pair#*:}"
	same_as_objcopy -T a.ld a.o -e _start --check=off
done
accepted -T a.ld a.o -e _start --check=off --oformat=ihex
cmp new.elf new.hex || fail "--oformat=ihex differs from --image"
coldfire
program
same_as_objcopy -T "$HERE/board/tiny.ld" a.o
