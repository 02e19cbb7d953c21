# --section-start and -Ttext override a script's addresses, and --defsym takes an expression.
specimen
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text) } >FLASH
  .rodata 0x08000100 : { *(.rodata) LONG(build) LONG(alias) } >FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
}
E
same --defsym=build=4K+2*3 --defsym alias=_start -T t.ld a.o
same --defsym=build=1 --defsym alias=_start+4 -Ttext=0x08002000 --section-start=.rodata=0x08003000 -Tdata=0x20000100 -T t.ld a.o
