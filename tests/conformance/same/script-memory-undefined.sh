# A region's bounds may come from --defsym. If that is forgotten, the message names the symbol.
specimen
echo 'MEMORY { ROM : ORIGIN = start, LENGTH = size
	UNUSED : ORIGIN = 0x8000, LENGTH = unknown } SECTIONS { .text : { *(.text .rodata .data .bss) } >ROM }' >s.ld
same --defsym=start=0x100 --defsym=size=1K -T s.ld a.o
refused --defsym=start=0x100 -T s.ld a.o
says 'undefined symbol .size'
! grep -q overflow new.log || fail "the region is called full"
refused --defsym=size=1K -T s.ld a.o
says 'undefined symbol .start'
