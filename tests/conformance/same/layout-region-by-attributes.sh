# A section with no address and no region goes to the first region whose attributes accept it, or else to dot.
specimen
for pair in 'rx:w' 'rx!w:w!x' 'x:r!x' 'w:r' 'i:a' '!w:rwx'; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FIRST (${pair%%:*}) : ORIGIN = 0x1000, LENGTH = 1K  SECOND (${pair#*:}) : ORIGIN = 0x2000, LENGTH = 1K }
SECTIONS { . = 0x5000; .text : { *(.text) } .rodata : { *(.rodata) } .data : { *(.data) } .bss : { *(.bss) } }
E
	same -T t.ld a.o
done
