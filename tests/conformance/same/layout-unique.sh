# --unique gives each orphan a section of its own, and with a pattern it overrules the script.
for name in a b; do
	asm $name <<<'.section .text.f, "ax"; nop; .section table, "a"; .word 1; .bss; .space 3'
done
asm c <<<'.comm count, 4, 4'
echo 'SECTIONS { .text 0x100 : { *(.text .text.*) } }' >link.ld
same -T link.ld a.o b.o c.o --unique
same -T link.ld a.o b.o c.o '--unique=.text.*'
