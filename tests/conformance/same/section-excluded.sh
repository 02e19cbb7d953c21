# A section with SHF_EXCLUDE is left out of a program, even under KEEP, but stays through -r.
asm a <<<'.text; .word 1; .section .extra, "ae"; .word 2; .section .rodata; .word 3'
echo 'SECTIONS { .text 0x100 : { *(.text) KEEP(*(.extra)) *(.rodata) } }' >link.ld
same -T link.ld a.o
same -r a.o
