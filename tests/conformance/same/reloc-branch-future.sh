# BF, BFL and BFCSEL of Armv8.1-M aim forwards and backwards. Out of reach they are refused, where GNU ld cuts the distance short.
CPU=(-march=armv8.1-m.main -mthumb)
for name in behind ahead; do
	asm $name <<<".syntax unified; .thumb; .space 0x2a2; .global $name; .type $name, %function; $name: bx lr"
done
asm main <<'END'
.syntax unified; .thumb; .global _start; .type _start, %function; _start:
.irp name, behind, ahead
	bf 1f, \name; bfl 1f, \name; bfcsel 1f, \name, 2f, eq; nop
1:	beq.w \name
2:
.endr
END
same -T "$HERE/board/tiny.ld" behind.o main.o ahead.o
asm gap <<<'.space 0x1000'
refused -T "$HERE/board/tiny.ld" behind.o main.o gap.o ahead.o
says R_ARM_THM_BF12 ahead 'main\.o'
