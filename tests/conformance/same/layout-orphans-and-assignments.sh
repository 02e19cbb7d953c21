# An orphan goes after the symbol assignments that follow its anchor, but before an assignment to dot that leads to the next section.
specimen
asm b <<'E'
.section .o_code,"ax"; .ascii "o_code"
.section .o_data,"aw"; .ascii "o_data"
.section .o_zero,"aw",%nobits; .space 5
E
cat >t.ld <<'E'
ENTRY(_start)
SECTIONS {
  . = 0x1000;
  .text : { *(.text) }
  text_end = .;
  . = ALIGN(0x100);
  rodata_start = .;
  .rodata : { *(.rodata) }
  . = 0x8000;
  .data : { *(.data) }
  data_end = .;
  bss_start = .;
  .bss : { *(.bss) }
  . = ALIGN(0x40);
  end = .;
}
E
same -T t.ld a.o b.o
