# Without PHDRS, sections share a segment while they keep the same load distance and stay within a page of each other.
# Address, load address, file size, memory size and flags of each loadable segment.
specimen
asm b <<'E'
.section .near,"a"; .ascii "near"
.section .far,"a"; .ascii "far"
.section .late,"aw"; .ascii "late"
E
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .near 0x08000800 : { *(.near) } >FLASH
  .far 0x08004000 : { *(.far) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
  .late : { *(.late) } >RAM AT>FLASH
}
E
same -T t.ld a.o b.o
same_segments
