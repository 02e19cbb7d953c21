# Apart from what docs/reports.md lists, the map is GNU's text: the script's echo, fills and veneers too.
. "$HERE/explain/reports.bash"
asm a <<'END'
.syntax unified
.text; .global _start; .thumb_func; _start: bl in_ram; .word wanted, pulled
.section .rodata.a_long_section_name, "a"; .byte 1
.section .rodata.str, "aMS", 1; .asciz "hello"; .asciz "lo"
.section .ram, "ax"; .balign 8; .global in_ram; .thumb_func; in_ram: bx lr
.section .junk, "a"; .word 0
.comm a_common_symbol_with_a_long_name, 20
END
asm b <<<'.data; .global pulled; .weak in_ram; in_ram: pulled: .word 1'
asm whole <<<'.data; .word 2'
lib libb.a b.o
lib libwhole.a whole.o
cat >a.ld <<'END'
MEMORY { FLASH (rx) : ORIGIN = 0x8000000, LENGTH = 64K  RAM (wai!r) : ORIGIN = 0x20000000, LENGTH = 1000
  SPARE : ORIGIN = 0x30000000, LENGTH = 1024M  NONE : ORIGIN = 0, LENGTH = 0 }
top = ORIGIN(RAM) + LENGTH(RAM);
SECTIONS {
  .text : { KEEP(*(.text)) . = ALIGN(64); FILL(0x1234); LONG(top + 1) BYTE(1) QUAD(-1) . += 3; } >FLASH =0xff
  .rodata : { SORT(*)(SORT_BY_ALIGNMENT(EXCLUDE_FILE(x.o y.o) .rodata*)) *b.a:(SORT_NONE(.y) SORT(SORT_BY_ALIGNMENT(.z)))
    PROVIDE(wanted = .); PROVIDE_HIDDEN(unwanted = 1); } >FLASH
  .nothing : { *(.nothing) }
  .a_long_output_name : { *(.data) *(.ram) } >RAM AT>FLASH
  .bss (NOLOAD) : { *(.bss) *(COMMON) } >RAM
  x = DEFINED(top) ? MAX(1, 2) : ALIGN(top, 4) - -SIZEOF(.text) * ~LOADADDR(.text) << !ABSOLUTE(.);
  y = SEGMENT_START("text", 3 * 4) + CONSTANT(MAXPAGESIZE);
  ASSERT(top > 1 && x != 0, "oh no")
  /DISCARD/ : { *(.junk) }
}
END
link=(a.o --start-group libb.a --end-group --whole-archive libwhole.a -T a.ld --print-memory-usage -t -t)
reference "${link[@]}" --cref
accepted "${link[@]}" --cref -Map=new.map
comparable() {
	sed -E '/^OUTPUT/,/^Cross/d; /^ ?\.(glue_7t?|vfp11_veneer|v4_bx|iplt|igot.plt|rel\.dyn|rel\.iplt) /d; /^$/d' "$1"
}
agree <(comparable gnu.map) <(comparable new.map)
agree gnu.log new.log
grep -Fxq 'OUTPUT(new.elf elf32-littlearm)' new.map || fail "the OUTPUT line is missing"
