# Tables of unusual shapes are found whole, and what only looks like one is not taken for it.
. "$HERE/inspect/words.bash"
# program TEXT: links that assembly text, followed by a reset handler.
program() {
	asm start <<<"$1; .text; .global reset; .thumb_func; reset: b reset"
	reference -Ttext=0x1000 -e reset start.o
}
program 'top: .word 0x20001000; .size top, 4; handlers: .word reset, reset, reset; .size handlers, 12'
dump --vectors gnu.elf
says '4 slots at 0x00001000'

# One array for the core's exceptions, and another for the chip's.
program '.type core, %object; core: .word 0x20001000; .rept 15; .word reset; .endr; .size core, 64
	.type vector_chip, %object; vector_chip: .word reset, 0, reset; .size vector_chip, 12; other: .word reset'
dump --vectors gnu.elf
says '19 slots'

program '.global ram_end; ram_end = 0x2000ffff; table: .word ram_end, reset'
dump --vectors gnu.elf
says '2 slots' 'ram_end +not a multiple of 8'

# The header that the boot code of an i.MX RT reads.
program '.word 0; ImageVectorTable: .word 0x432000d1, reset'
refuses 'no vector table' --vectors gnu.elf
dump --stack gnu.elf
says 'not counting any interrupt'

# Flash that the core sees at a second address is no variable that lacks its const.
asm start <<<'.section .vectors, "a"; .word 0x20001000, reset; .text; .thumb_func; reset: b reset'
echo 'SECTIONS { .text 0x200000 : AT(0x8000000) { *(.vectors) *(.text) } }' >alias.ld
reference -T alias.ld start.o
dump --vectors gnu.elf
says 'loaded at 0x08000000'

# In an unwinding table 1 means "cannot unwind", and here it is also the entry point with a Thumb bit.
CPU=(-mcpu=cortex-r5)
asm start <<<'.global _start; _start: .fnstart; b _start; .cantunwind; .fnend'
reference -Ttext=0 start.o
refuses "vectors are instructions" --vectors gnu.elf
dump gnu.elf
says 'for ARM v7-R'
