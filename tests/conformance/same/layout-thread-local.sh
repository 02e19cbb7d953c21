# .tbss has an address but takes no room: the next section starts where it starts.
specimen
asm b <<'E'
.section .tdata,"awT"; .balign 4; .ascii "tdata"
.section .tbss,"awT",%nobits; .balign 16; .space 40
E
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .tdata : { *(.tdata) } >RAM AT>FLASH
  .tbss : { *(.tbss) tbss_end = .; } >RAM
  after = .; tbss_size = SIZEOF(.tbss);
  .bss : { *(.bss) } >RAM
}
E
same -T t.ld a.o b.o
