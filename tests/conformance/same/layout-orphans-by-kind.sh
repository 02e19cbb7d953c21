# An orphan follows .text, .rodata, .data or .bss, or failing that name the last section of its kind, and takes its regions.
specimen
asm b <<'E'
.section .o_zero,"aw",%nobits; .space 5
.section .o_data,"aw"; .ascii "o_data"
.section .o_const,"a"; .ascii "o_const"
.section .o_code,"ax"; .ascii "o_code"
.section .o_plain,""; .global plain; plain: .ascii "o_plain"
.section .o_code2,"ax"; .ascii "o_code2."
.section .o_ramcode,"awx"; .ascii "o_ramcode."
.section .text.extra,"ax"; .ascii "extra."
.section table,"a"; .balign 4; .word __start_table, __stop_table
.section .code2,"ax"; .ascii "code2."
.section .const2,"a"; .ascii "const2"
.section .vars2,"aw"; .ascii "vars2"
.section .zero2,"aw",%nobits; .space 2
E
for prefix in . my_; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  ${prefix}text : { *(.text) } >FLASH  .code2 : { *(.code2) } >FLASH
  ${prefix}rodata : { *(.rodata) } >FLASH  .const2 : { *(.const2) } >FLASH
  ${prefix}data : { *(.data) } >RAM AT>FLASH  .vars2 : { *(.vars2) } >RAM AT>FLASH
  ${prefix}bss : { *(.bss) } >RAM  .zero2 : { *(.zero2) } >RAM
}
E
	same -T t.ld a.o b.o
done
