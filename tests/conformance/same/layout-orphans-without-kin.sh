# An orphan joins an output section of its own name; with no section of its kind it follows the nearest kind.
specimen
asm b <<'E'
.section .named,"a"; .ascii "named"
.section .o_data,"aw"; .ascii "o_data"
E
for body in '.text : { *(.text) } >FLASH' \
	'.named : { *(.rodata) named_end = .; } >FLASH  .text : { *(.text) } >FLASH  .bss : { *(.bss) } >RAM' \
	'.vars : { *(.data) } >RAM AT>FLASH  .consts : { *(.rodata) } >FLASH'; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS { $body }
E
	same -T t.ld a.o b.o
done
