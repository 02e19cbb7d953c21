# INCLUDE works at the top, in MEMORY, in SECTIONS and inside an output section, nests, and searches -L folders.
specimen
mkdir board
echo 'RAM (rw) : ORIGIN = 0x20000000, LENGTH = 4K' >board/ram.ld
echo 'MEMORY { FLASH (rx) : ORIGIN = 0x400, LENGTH = 4K INCLUDE ram.ld }' >board/memory.ld
echo '*(.rodata) rodata_end = .;' >board/inner.ld
echo '.data : { *(.data) } >RAM AT>FLASH' >board/data.ld
echo 'which = 1;' >which.ld
echo 'which = 2;' >board/which.ld
cat >t.ld <<'E'
ENTRY(_start)
INCLUDE memory.ld
INCLUDE "which.ld"
SECTIONS {
  .text : { *(.text) INCLUDE inner.ld } >FLASH
  INCLUDE board/data.ld
  .bss : { *(.bss) } >RAM
}
E
same -L board -T t.ld a.o
