# Each region has its own cursor: moving dot between sections does not move it, an explicit address with >REGION does.
specimen
asm b <<'E'
.section .one,"a"; .ascii "one"
.section .two,"a"; .ascii "two"
.section .three,"a"; .ascii "three"
E
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text) } >FLASH
  . = ALIGN(256); after_align = .;
  .rodata : { *(.rodata) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  after_data = .;
  .one 0x08000400 : { *(.one) } >FLASH
  .two : { *(.two) } >FLASH
  . += 0x20;
  .three ALIGN(2) : { *(.three) } >FLASH
  .free 0x08000800 : { BYTE(1) }
  .four : { BYTE(4) } >FLASH
  .bss : { *(.bss) } >RAM
  last = .;
}
E
same -T t.ld a.o b.o
