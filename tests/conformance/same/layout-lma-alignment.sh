# A load address in another region is aligned by ALIGN(n) after the colon, and padded like the address by ALIGN_WITH_INPUT.
specimen
asm b <<'E'
.section .wide,"aw"; .balign 32; .ascii "wide"
E
for header in ':' ': ALIGN(8)' ': ALIGN(64)' ': ALIGN_WITH_INPUT' 'ALIGN(64) :'; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .wide $header { *(.wide) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
  wide_load = LOADADDR(.wide);
}
E
	same -T t.ld a.o b.o
done
