# PHDRS names the segments; a section without :NAME stays in those of the section before it.
# Address, load address, file size, memory size and flags of each loadable segment.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
PHDRS { code PT_LOAD FLAGS(5); init PT_LOAD; zero PT_LOAD; }
SECTIONS {
  .text : { *(.text) } >FLASH :code
  .rodata : ALIGN(16) { *(.rodata) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH :init
  .bss : { *(.bss) } >RAM AT>RAM :zero
}
E
same -T t.ld a.o
same_segments
