# Two descriptions with the same output name make two sections; ONLY_IF_RO and ONLY_IF_RW choose one of them.
specimen
asm b <<<'.section .more,"a"; .balign 4; .ascii "more"'
cat >t.ld <<'E'
ENTRY(_start)
MEMORY { FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text) first_end = .; } >FLASH
  .rodata : { *(.rodata) } >FLASH
  .text : { second_start = .; *(.more) } >FLASH
  text_address = ADDR(.text); text_size = SIZEOF(.text);
  .data : ONLY_IF_RO { ro_chosen = .; *(.data) } >FLASH
  .data : ONLY_IF_RW { rw_chosen = .; *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
}
E
same -T t.ld a.o b.o
