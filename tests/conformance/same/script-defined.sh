# DEFINED sees object symbols and assignments that come earlier, in the script or on the command line, but not later ones.
specimen
cat >t.ld <<'E'
ENTRY(_start)
before = DEFINED(middle); middle = 1; after = DEFINED(middle);
PROVIDE(offered = 1); sees_provide = DEFINED(offered);
stack_size = DEFINED(stack_size) ? stack_size : 0x400;
lazy = DEFINED(absent) ? absent : DEFINED(_start) ? 7 : 8;
SECTIONS { .text 0x100 : { *(.text .rodata .data) LONG(stack_size) } .bss : { *(.bss) . += stack_size; } }
E
same -T t.ld a.o
same --defsym stack_size=0x800 -T t.ld a.o
same -T t.ld --defsym stack_size=0x800 a.o
