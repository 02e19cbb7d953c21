# BYTE, SHORT, LONG, QUAD and SQUAD store little-endian values, unaligned and truncated, and may refer forward.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .table : {
    BYTE(0x1ff) SHORT(-2); LONG(_start) QUAD(0x1122334455667788) SQUAD(-3)
    LONG(.) LONG(LOADADDR(.data)) LONG(ADDR(.data)) LONG(SIZEOF(.data)) LONG(bss_end - ADDR(.bss))
  } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) bss_end = .; } >RAM
}
E
same -T t.ld a.o
