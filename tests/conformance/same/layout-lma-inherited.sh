# Without AT, a section inherits the load region of the section just above it, or the load distance left by AT() in its region.
specimen
asm b <<'E'
.section .next,"aw"; .balign 16; .ascii "next"
.section .late,"aw"; .balign 4; .ascii "late"
.section .fixed,"aw"; .ascii "fixed"
.section .after,"aw"; .ascii "after"
.section .again,"aw"; .ascii "again"
.section .apart,"aw"; .ascii "apart"
.section .tail,"a"; .ascii "tail"
E
for load in '{ *(.data) } >RAM AT>FLASH' 'AT(0x08001000) { *(.data) } >RAM'; do
	cat >t.ld <<E
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text .rodata) } >FLASH
  .data : $load
  .next : { *(.next) } >RAM
  .bss : { *(.bss) } >RAM
  .late : { *(.late) } >RAM
  .fixed 0x20000800 : { *(.fixed) } >RAM
  .after : { *(.after) } >RAM
  .again : { *(.again) } >RAM AT>FLASH
  .tail : { *(.tail) } >FLASH
  .apart : { *(.apart) } >RAM
  bss_load = LOADADDR(.bss);
}
E
	same -T t.ld a.o b.o
done
