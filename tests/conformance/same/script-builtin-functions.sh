# Each builtin function gives its documented value, including at the edges.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  f_next = NEXT(0x100); f_block = BLOCK(0x40); f_align = ALIGN(12); f_align0 = ALIGN(0);
  .data : { *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
  f_align2 = ALIGN(0x1001, 0x80); f_align3 = ALIGN(10, 6); f_alignof = ALIGNOF(.bss);
  f_max = MAX(SIZEOF(.bss), SIZEOF(.data)); f_min = MIN(ADDR(.data), LOADADDR(.data)); f_unsigned = MIN(-1, 5);
  f_log0 = LOG2CEIL(0); f_log1 = LOG2CEIL(1); f_log256 = LOG2CEIL(256); f_log257 = LOG2CEIL(257);
  f_page = CONSTANT(MAXPAGESIZE); f_common = CONSTANT(COMMONPAGESIZE);
  f_segment = SEGMENT_START("text", 0x4444); f_defined = DEFINED(_start) + 2 * DEFINED(nothing);
}
E
same -T t.ld a.o
