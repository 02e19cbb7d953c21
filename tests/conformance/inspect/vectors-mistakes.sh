# A slot without the Thumb bit or outside the code is pointed out, and a program without a table is refused.
. "$HERE/inspect/words.bash"
asm start <<'EOF'
	.section .vectors, "a"
	.word 0x20001004, reset, untyped, 0x12345679, reset + 2
	.text
	.global reset
	.thumb_func
reset:	nop
	b reset
untyped: b untyped
EOF
reference -T "$HERE/board/board.ld" start.o
dump --vectors gnu.elf
says 'initial SP.*multiple of 8' 'NMI .*untyped .*Thumb bit' 'HardFault .*does not point' 'reset\+0x2'
dump --stack gnu.elf
says 'at least' 'a slot points at no function'
specimen
reference -T "$HERE/board/tiny.ld" a.o
refuses 'no vector table' --vectors gnu.elf
dump --stack gnu.elf
says 'at most 0 bytes' 'room +not known'

c main <<<'void reset(void) {} void *vectors[] = {(void *)0x20001000, reset};'
reference -T "$HERE/board/board.ld" main.o
dump --vectors gnu.elf
says '2 slots at 0x20000000, in .data' 'const'
