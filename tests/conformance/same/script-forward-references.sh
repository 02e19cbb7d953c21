# A symbol may use a later symbol or section; a reassigned symbol has the value of the latest assignment above the use.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
first = second + 1; second = third + 1;
early_size = SIZEOF(.bss);
n = 1;
SECTIONS {
  .head : { LONG(image_end - ORIGIN(FLASH)) LONG(first) LONG(n) . += pad; } >FLASH
  n = n + 1; copy_of_n = n;
  .text : { *(.text .rodata) LONG(n) } >FLASH
  n = 10;
  .data : AT(text_end) { *(.data) } >RAM
  .bss : { *(.bss) } >RAM
  text_end = ADDR(.text) + SIZEOF(.text);
  image_end = LOADADDR(.data) + SIZEOF(.data);
  third = ADDR(.bss);
}
pad = 0x14;
E
same -T t.ld a.o
