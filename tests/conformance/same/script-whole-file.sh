# A bare file name takes every section of the file, even its build attributes.
specimen
asm b <<<'.data; .word 1'
echo 'SECTIONS { .first 0x100 : { b.o } .text : { *(.text) } }' >link.ld
same -T link.ld a.o b.o
echo 'SECTIONS { .all 0x100 : { *(*) } }' >link.ld
same -T link.ld a.o b.o
