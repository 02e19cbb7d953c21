# Without inputs, a section has the flags that go with its name. A segment ends with its region.
specimen
cat >link.ld <<'END'
MEMORY { A : ORIGIN = 0, LENGTH = 0x100  B : ORIGIN = 0x100, LENGTH = 0x100 }
SECTIONS {
	.init : { LONG(1) } >A
	.text : { *(.text .rodata) } >A
	.init_array : { LONG(2) } >A
	.header : { FILL(0) LONG(3) } >A
	.data : { *(.data) . = ALIGN(8); } >B =0xff
	.bss : ALIGN_WITH_INPUT { *(.bss) } >B AT>A
	.tbss : { . += 8; } >B
	.last : { LONG(4) } >B AT>A
}
END
same -T link.ld a.o
same_segments
