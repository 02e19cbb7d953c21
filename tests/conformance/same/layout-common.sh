# COMMON matches each file's common symbols; unmatched ones go to the end of .bss.
specimen
asm b <<<'.comm small,3,1'
asm c <<<'.comm large,40,16'
asm d <<<'.bss; .global plain; plain: .space 2'
for rule in '*(COMMON) *(.bss)' '*(.bss COMMON)' 'c.o(COMMON) *(.bss) bss_end = .;'; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS { .text : { *(.text .rodata .data) } >FLASH  .bss : { $rule } >RAM  end = .; }
E
	same -T t.ld a.o b.o c.o d.o
done
