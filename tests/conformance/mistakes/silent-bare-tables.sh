# Tables as tutorials write them: with a number for the stack, in .text, or with the first word in the script.
. "$HERE/mistakes/words.bash"
cat >board.ld <<'END'
MEMORY { rom : ORIGIN = 0x08000000, LENGTH = 16K  sram : ORIGIN = 0x20000000, LENGTH = 4K }
SECTIONS { .text : { *(.text) } > rom }
END
asm table <<'END'
	.word 0x20001000, reset + 1, hang + 1, hang + 1
reset: nop
hang: b hang
END
repaired -T board.ld table.o
sed 's/hang + 1/hang/g' table.s | asm even
warns thumb-bit -T board.ld even.o
says hang 'NMI and HardFault'
sed 's/0x20001000/0x20000000/' table.s | asm bottom
warns stack-outside-ram -T board.ld bottom.o
sed 's/0x20001000/0x08004000/' table.s | asm flash
warns stack-outside-ram -T board.ld flash.o
says '\bin rom\b'

c vectors <<<'void reset(void) { for (;;); } __attribute__((section(".vectors"))) void (*const table[])(void) = {reset, 0, 0};'
variant 's/\*(\.text)/LONG(0x20001000) KEEP(*(.vectors)) &/'
repaired -T broken.ld vectors.o
sed -i 's/LONG(0x20001000)/LONG(0x20002000)/' broken.ld
warns stack-outside-ram -T broken.ld vectors.o
