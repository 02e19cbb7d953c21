# -N closes the built-in script's gap before data, but a user's script still sees the page size.
specimen
echo 'SECTIONS { .table : { LONG(CONSTANT(MAXPAGESIZE)) } } INSERT AFTER .text;' >t.ld
same -N -T t.ld a.o
