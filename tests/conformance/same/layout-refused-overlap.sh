# Sections that overlap in address or in load address are refused, and so is moving dot backwards inside a section.
specimen
echo 'SECTIONS { .text 0x100 : { *(.text) } .rodata 0x104 : { *(.rodata) } }' >t.ld
refused -T t.ld a.o; says '\.text' '\.rodata'
echo 'SECTIONS { .text 0x100 : { *(.text .rodata) } .data 0x8000 : AT(0x104) { *(.data) } }' >t.ld
refused -T t.ld a.o; says '\.text' '\.data'
echo 'SECTIONS { .text 0x100 : { *(.text .rodata) } .data 0x8000 : { *(.data) } .bss 0x8002 : { *(.bss) } }' >t.ld
refused -T t.ld a.o; says '\.bss' '\.data'
echo 'SECTIONS { .text 0x100 : { *(.text) . = 4; } }' >back.ld
refused -T back.ld a.o; says 'back\.ld'
echo 'ENTRY(_start) SECTIONS { .text 0x100 : { *(.text) } . = 0x40; .rest : { *(.rodata .data .bss) } }' >t.ld
same -T t.ld a.o
