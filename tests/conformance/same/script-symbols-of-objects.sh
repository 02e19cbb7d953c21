# What a script does to names that objects use or define.
asm user <<<'.word early, wrapped; .global kept, handler; kept: .thumb_func; handler: nop'
asm late <<<'.data; .global early, wrapped; .word 0; early: wrapped: .word 1'
cat >link.ld <<'END'
PROVIDE_HIDDEN(kept = 0);
SECTIONS {
	.text 0x100 : { *(.text) handler = .; size = LOG2CEIL(ABSOLUTE(.)); }
	PROVIDE(early = .);
	copy = wrapped;
	PROVIDE(stored = 5);
	.data : { *(.data) LONG(stored) LONG((3 && 1) - size) }
}
END
same -T link.ld user.o late.o
same user.o -T link.ld late.o
same -T link.ld user.o late.o --wrap=wrapped --defsym=__wrap_wrapped=0x40
