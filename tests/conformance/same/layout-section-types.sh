# NOLOAD drops contents but keeps the address; COPY, INFO and DSECT make a section that is not allocated.
specimen
asm b <<'E'
.section .keep,"aw"; .balign 4; .global kept; kept: .ascii "not flashed"
.section .info,"aw"; .global noted; noted: .ascii "noted"
.section .last,"aw"; .ascii "last"
E
for type in NOLOAD COPY INFO DSECT; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .keep ($type) : { *(.keep) . += 0x20; keep_end = .; } >RAM
  between = .;
  .info ($type) : { *(.info) } >RAM
  .last : { *(.last) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
  .heap ($type) : { heap_start = .; . += 0x100; } >RAM
  .stack ($type) : { stack_start = .; . += 0x40; } >RAM
  keep_size = SIZEOF(.keep);
}
E
	same -T t.ld a.o b.o
done
