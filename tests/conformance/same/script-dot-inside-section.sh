# Inside an output section a plain number assigned to dot or a symbol is an offset from the section's start.
specimen
cat >t.ld <<'E'
ENTRY(_start)
outer_number = 0x30;
SECTIONS {
  . = 0x1004;
  .text : {
    text_start = .;
    *(.text)
    . = 0x10; at_10 = .;
    offset = 4; fixed = ABSOLUTE(4); from_outer = outer_number;
    . = outer_number; at_30 = .;
    . = ALIGN(16); aligned = .;
    . = ABSOLUTE(0x1060); at_absolute = .;
    . = text_start + 0x70; at_70 = .;
    *(.rodata)
    . = (. + 15) & ~15; masked = .;
    . = ALIGN(., 32); aligned_two = .;
  }
  .data : { *(.data) } .bss : { *(.bss) }
}
E
same -T t.ld a.o
