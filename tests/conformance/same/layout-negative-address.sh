# A negative address counts down from the top of the address space.
specimen
rest='*(.data .rodata .bss)'
echo "SECTIONS { . = -16; .text : { *(.text) } end = .; .data 0x100 : AT(-64) { $rest } }" >dot.ld
same -T dot.ld a.o
echo "MEMORY { TOP : ORIGIN = -4K, LENGTH = 4K } SECTIONS { .text : { *(.text) $rest } >TOP }" >top.ld
same -T top.ld a.o

# GNU ld goes on at address 0.
echo "SECTIONS { . = -8; .text : { *(.text) } .data : { $rest } }" >over.ld
refused -T over.ld a.o
says '\.data.*32-bit'
