# INSERT AFTER and INSERT BEFORE splice sections into the default script or into a later -T script.
specimen
asm b <<'E'
.section .commands,"a"; .balign 4; .ascii "commands"
.section .early,"aw"; .ascii "early"
E
cat >insert.ld <<'E'
SECTIONS { .commands : { commands_start = .; *(.commands) commands_end = .; } } INSERT AFTER .text;
SECTIONS { .early : { *(.early) } } INSERT BEFORE .data;
E
cat >t.ld <<'E'
ENTRY(_start)
SECTIONS {
  . = 0x1000;
  .text : { *(.text) }
  text_end = .;
  .rodata : { *(.rodata .commands) }
  . = 0x4000;
  data_start = .;
  .data : { *(.data) }
  .bss : { *(.bss) }
}
E
same -T insert.ld -T t.ld a.o b.o
same -T insert.ld a.o b.o
