# A section that only --section-start names moves no cursor, so later orphans do not follow it.
asm a <<<'.text; .word 1; .section .fast, "ax"; .word 2; .section .table, "aw"; .word 3'
echo 'SECTIONS { .text 0x1000 : { *(.text) } }' >link.ld
same -T link.ld a.o --section-start=.fast=0x20000
same_segments
