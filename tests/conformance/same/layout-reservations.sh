# A section that only moves dot is allocated, writable and without contents; a fill gives it no contents, a data statement does.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .hole : { . += 0x10; } >FLASH
  .filled : { . += 0x10; } >FLASH =0xff
  .filled2 : { FILL(0xee); . += 0x10; } >FLASH
  .marked : { . += 0x10; BYTE(1) } >FLASH
  .data_first : { BYTE(1) . += 3; } >FLASH
  .nothing : { . = ALIGN(4); *(.nothing) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
  .heap : { . = ALIGN(8); heap_start = .; . = . + 0x200; heap_end = .; } >RAM
  .stack (NOLOAD) : ALIGN(32) { . += 0x400; stack_top = .; } >RAM
  .last : { LONG(stack_top) } >FLASH
}
E
same -T t.ld a.o
