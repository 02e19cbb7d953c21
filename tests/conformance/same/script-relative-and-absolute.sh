# An expression's result is a number, an absolute address or an offset in a section, and that decides the symbol's value.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { text_start = .; *(.text .rodata) text_end = .; } >FLASH
  between = .;
  .data : {
    data_start = .; *(.data) data_end = .;
    in_difference = data_end - data_start;
    in_absolute_difference = ABSOLUTE(data_end - data_start);
    in_other_difference = text_end - text_start;
    in_cross_difference = data_end - text_start;
    in_sizeof = SIZEOF(.text); in_loadaddr = LOADADDR(.data); in_addr = ADDR(.text);
    in_origin = ORIGIN(RAM); in_length = LENGTH(RAM); in_top = ORIGIN(RAM) + LENGTH(RAM);
    in_between = between; in_absolute_between = ABSOLUTE(between);
    in_mask = text_end & 3; in_shift = data_end >> 1; in_compare = data_end > 0x100;
  } >RAM AT>FLASH
  out_difference = data_end - data_start; out_sum = text_start + data_start;
  out_mask = text_end & 3; out_shift = data_end >> 1; out_compare = data_end > 0x100;
  out_absolute_mask = ABSOLUTE(text_end) & 3; out_dot = . & 0xff; out_negative = -data_end; out_not = ~text_end;
  .bss : { *(.bss) } >RAM
}
E
same -T t.ld a.o
sed -i '1i LD_FEATURE("SANE_EXPR")' t.ld
same -T t.ld a.o
