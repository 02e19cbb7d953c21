# DATA_SEGMENT_ALIGN keeps the place in the page, unless a start on a small page saves one.
asm a <<<'.text; .space 0x3f0; .data; .space 0x20'
for page in 0x400 0x1000; do
	cat >link.ld <<END
SECTIONS {
	.text 0x8000 : { *(.text) }
	. = DATA_SEGMENT_ALIGN(0x1000, $page);
	.data : { *(.data) }
	. = DATA_SEGMENT_RELRO_END(0, .);
	after = .;
	. = DATA_SEGMENT_END(.);
}
END
	same -T link.ld a.o
done
