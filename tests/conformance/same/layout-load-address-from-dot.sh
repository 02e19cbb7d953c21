# In AT(...), dot is 0. That is rarely what was meant, so glassld warns.
specimen
echo 'SECTIONS { .text 0x8000 : { *(.text .rodata) } .data : AT(. + 16) { *(.data) } }' >link.ld
same -T link.ld a.o
says 'dot is 0 in AT'
