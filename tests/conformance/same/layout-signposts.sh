# Segments that load nothing: those that PHDRS declares, and PT_GNU_STACK from .note.GNU-stack.
signposts() { arm-none-eabi-readelf -lW "$1" | awk '$2 ~ /^0x/ { $2 = $NF = ""; print }'; }
same_signposts() {
	same "$@"
	diff <(signposts gnu.elf) <(signposts new.elf) || fail "the program headers differ"
}
specimen
asm note <<<'.section .note.id, "a", %note; .balign 4; .word 4, 0, 1; .asciz "abc"'
asm quiet <<<'.word 1; .section .note.GNU-stack, ""'
asm runs <<<'.word 2; .section .note.GNU-stack, "x"'
cat >link.ld <<'END'
PHDRS { text PT_LOAD; id PT_NOTE; stack PT_GNU_STACK FLAGS(6); own 0x60000001; }
SECTIONS {
	.text 0x8000 : { *(.text .rodata) } :text
	.note.id : { *(.note.id) } :text :id
	.data : { *(.data) } :text :own
	.bss : { *(.bss) } :text
}
END
same_signposts -T link.ld a.o note.o
same_signposts quiet.o
same_signposts quiet.o a.o
same_signposts quiet.o runs.o
same_signposts runs.o -z noexecstack
same_signposts a.o -z stack-size=0x100
