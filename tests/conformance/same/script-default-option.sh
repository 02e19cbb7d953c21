# -dT names a script that stands in for the built-in one: -T replaces it, and INSERT adds to it.
specimen
echo 'SECTIONS { .text 0x100 : { *(.text) } .data 0x400 : { *(.data) } }' >usual.ld
echo 'SECTIONS { .text 0x900 : { *(.text) } }' >own.ld
echo 'SECTIONS { .constants : { *(.rodata) } } INSERT AFTER .data;' >more.ld
same -dT usual.ld a.o
same --default-script=usual.ld -T own.ld a.o
same -dT usual.ld -T more.ld a.o
