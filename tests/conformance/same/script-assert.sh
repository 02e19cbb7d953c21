# ASSERT is checked against the final layout, in any position, and a false one is refused with its message.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
ASSERT(bss_end <= ORIGIN(RAM) + limit, "variables do not fit")
SECTIONS {
  .text : { *(.text .rodata) ASSERT(. - ADDR(.text) == 9, "inner check"); } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  ASSERT(SIZEOF(.bss) == 12, "middle check")
  .bss : { *(.bss) bss_end = .; } >RAM
  value = ASSERT(bss_end != 0, "as a value");
}
E
same --defsym limit=20 -T t.ld a.o
refused --defsym limit=19 -T t.ld a.o
says 'variables do not fit'
