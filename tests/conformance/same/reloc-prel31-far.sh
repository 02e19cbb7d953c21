# From flash at 0x60000000, address 0 is beyond a PREL31. That is an error, except for an undefined weak symbol.
echo 'SECTIONS { .text 0x60000000 : { *(.text) } }' >high.ld
asm a <<<'.weak routine; .global _start; _start: .reloc ., R_ARM_PREL31, routine; .word 0'
same -T high.ld a.o
refused -T high.ld a.o --defsym=routine=0
says R_ARM_PREL31 routine
