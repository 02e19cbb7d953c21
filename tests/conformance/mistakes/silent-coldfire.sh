# A ColdFire reads its stack pointer from address 0, and an even program counter from address 4.
. "$HERE/mistakes/words.bash"
coldfire
cat >board.ld <<'END'
ENTRY(start)
MEMORY { flash (rx) : ORIGIN = 0, LENGTH = 256K  sram (rwx) : ORIGIN = 0x20000000, LENGTH = 32K }
top = ORIGIN(sram) + LENGTH(sram);
SECTIONS { .text : { KEEP(*(.vectors)) *(.text) } > flash }
END
asm table <<<'.section .vectors, "a"; .long top, start, start, start'
asm start <<<'.global start; start: bra.w start'
repaired --gc-sections -T board.ld table.o start.o
asm odd <<<'.global start; .byte 0; start: .byte 0x60, 0xfe, 0'
warns odd-vector -T board.ld table.o odd.o
says start Reset balign
variant 's/+ LENGTH(sram)/+ 64K/'
warns stack-outside-ram -T broken.ld table.o start.o
variant 's/+ LENGTH(sram)/& - 1/'
warns stack-misaligned -T broken.ld table.o start.o
variant 's/KEEP(\*(.vectors))/*(.vectors)/'
warns vectors-collected --gc-sections -T broken.ld table.o start.o
variant 's/KEEP/*(.text) &/'
warns vectors-not-first -T broken.ld table.o start.o

asm jump <<<'.global start; start: nop; bra.s next'
asm next <<<'.global next; next: bra.w next'
warns branch-to-next -T board.ld table.o jump.o next.o
says '\bnext\b' 'jump\.o' 'bra\.w'
asm gap <<<'nop; nop'
repaired -T board.ld table.o jump.o gap.o next.o
