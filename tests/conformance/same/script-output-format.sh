# OUTPUT_FORMAT and OUTPUT_ARCH must fit the inputs.
specimen
with() { echo "$1 SECTIONS { .text 0x100 : { *(.text) } }" >link.ld; }
with 'OUTPUT_FORMAT("elf32-littlearm", "elf32-bigarm", "elf32-littlearm") OUTPUT_ARCH(ARM)'
same -T link.ld a.o
with 'OUTPUT_FORMAT("elf32-bigarm", "elf32-bigarm", "elf32-littlearm")'
same -T link.ld a.o -EL
for wrong in 'OUTPUT_FORMAT(elf32-bigarm)' 'OUTPUT_FORMAT(elf32-i386)' 'OUTPUT_ARCH(riscv)'; do
	with "$wrong"
	link_with gnu -T link.ld a.o && exit 3
	refused -T link.ld a.o
	says 'link.ld:1.*OUTPUT_.* asks for'
done
