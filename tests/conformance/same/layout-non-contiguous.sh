# With --enable-non-contiguous-regions, the input that does not fit moves on, with all behind it.
asm a <<'END'
.section .data.1, "aw"; .balign 4; .global one; one: .fill 8, 1, 1
.section .data.2, "aw"; .balign 8; .global two; two: .fill 17, 1, 2
.section .data.3, "aw"; .global three; three: .word one
.section .data.4, "aw"; .global four; four: .fill 24, 1, 4
END
cat >memory.ld <<'END'
MEMORY {
	A : ORIGIN = 0x1000, LENGTH = 0x14
	B : ORIGIN = 0x2002, LENGTH = 0x20
	C : ORIGIN = 0x3002, LENGTH = 0x40
}
END
cat >link.ld <<'END'
INCLUDE memory.ld
SECTIONS {
	.a : { *(.data.*) end_of_a = .; } >A
	.b : { *(.data.[12]) *(.data.*) } >B
	.c : { *(.data.*) } >C
}
END
same -T link.ld a.o --enable-non-contiguous-regions
refused -T link.ld a.o

# GNU ld silently leaves out what fits nowhere.
echo 'INCLUDE memory.ld SECTIONS { .a : { *(.data.*) } >A }' >small.ld
refused -T small.ld a.o --enable-non-contiguous-regions
