# SIZEOF_HEADERS counts the program headers, and it or FILEHDR asks for them to be loaded.
specimen
cat >counted.ld <<'END'
SECTIONS {
	size = SIZEOF_HEADERS;
	. = 0x8000 + SIZEOF_HEADERS;
	.text : { *(.text .rodata) }
	.data 0x20000 : { *(.data) }
	.bss 0x40000 : { *(.bss) }
}
END
same -T counted.ld a.o
same_segments
cat >declared.ld <<'END'
PHDRS { table PT_PHDR PHDRS; text PT_LOAD FILEHDR PHDRS; data PT_LOAD FLAGS(6); }
SECTIONS {
	. = 0x8000 + SIZEOF_HEADERS;
	.text : { *(.text .rodata) } :text
	.data 0x20000 : { *(.data) } :data
}
END
same -T declared.ld a.o
same_segments
echo 'PHDRS { text PT_LOAD; } SECTIONS { .text : { *(.text) } }' >unused.ld
refused -T unused.ld a.o
says 'no sections assigned'
