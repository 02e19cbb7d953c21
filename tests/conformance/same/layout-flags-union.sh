# An output section gets the union of its inputs' flags, and has contents as soon as one input has.
specimen
asm b <<'E'
.section .zero1,"aw",%nobits; .space 6
.section .zero2,"aw",%nobits; .space 6
.section .zero3,"aw",%nobits; .space 6
.section .plain,""; .ascii "plain"
.section .plain2,""; .global plain2; plain2: .ascii "plain2"
.section .const,"a"; .ascii "const"
.section .last,"a"; .ascii "last"
E
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text) *(.data) } >FLASH
  .zero_first : { *(.zero1) *(.rodata) *(.zero2) } >FLASH =0xaa
  .zero_and_byte : { *(.zero3) BYTE(9) } >FLASH
  .mixed : { *(.plain) *(.const) } >FLASH
  .unallocated : { *(.plain2) } >FLASH
  .last : { *(.last) } >FLASH
  .bss : { *(.bss) } >RAM
}
E
same -T t.ld a.o b.o
