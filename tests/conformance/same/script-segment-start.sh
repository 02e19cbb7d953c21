# -Ttext and its kin set a section's address, or else the SEGMENT_START that asks for them.
specimen
asm init <<<'.section .init, "ax"; nop'
cat >link.ld <<'END'
SECTIONS {
	. = SEGMENT_START("text", 0x100) + 8;
	.text : { *(.text) }
	.rodata SEGMENT_START("rodata-segment", 0x900) : { *(.rodata) }
	.data : { *(.data) }
}
END
same -T link.ld a.o
same -T link.ld a.o -Ttext=0x2000 -Trodata-segment=0x3000 -Tdata=0x4000 -Tbss=0x5002
same a.o init.o -Ttext=0x40000
same a.o init.o -Ttext-segment=0x20000 -Tldata-segment=0x30000
