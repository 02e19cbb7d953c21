# AT>REGION packs load images one after another in that region; sections without contents take no room there.
specimen
asm b <<'E'
.section .fast,"ax"; .balign 16; .ascii "fast"
.section .tail,"a"; .ascii "tail"
E
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM AT>FLASH
  .fast : { *(.fast) } >RAM AT>FLASH
  .tail : { *(.tail) } >FLASH
  data_load = LOADADDR(.data); bss_load = LOADADDR(.bss); fast_load = LOADADDR(.fast); tail_load = LOADADDR(.tail);
}
E
same -T t.ld a.o b.o
