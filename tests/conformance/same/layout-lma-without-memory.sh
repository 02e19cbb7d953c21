# Without MEMORY, the distance between address and load address carries on after AT(), even past explicit addresses.
specimen
asm b <<'E'
.section .next,"aw"; .balign 16; .ascii "next"
.section .moved,"aw"; .ascii "moved"
.section .fixed,"aw"; .ascii "fixed"
E
cat >t.ld <<'E'
ENTRY(_start)
SECTIONS {
  .text 0x100 : { *(.text .rodata) }
  .data 0x20000000 : AT(ADDR(.text) + SIZEOF(.text)) { *(.data) }
  .next : { *(.next) }
  . += 0x100;
  .moved : { *(.moved) }
  .fixed 0x20001000 : { *(.fixed) }
  .bss : { *(.bss) }
  bss_load = LOADADDR(.bss);
}
E
same -T t.ld a.o b.o
