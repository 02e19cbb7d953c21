# ColdFire: tables, vectors, an object beside its program, and as data what Capstone would misread.
. "$HERE/inspect/words.bash"
coldfire
asm start <<'EOF'
	.section .vectors, "a"
	.long 0x20008000, reset, reset + 1
	.text
	.global reset
reset:	jsr main
	ff1 %d0
	byterev %d1
	rems.l 8(%a0), %d1:%d2
	mac.l %d0, %d1
	move.l #5, %acc0
	movec %d0, %rambar
	halt
	divs.l %d1, %d2
	bra.w reset
	.section .note.GNU-stack, ""
EOF
c main -O1 -g <<'EOF'
int counter = 3;
const char *volatile text;
int main(void)
{
	switch (counter) { case 0: return 8; case 1: counter += 2; case 2: text = "hello"; case 3: counter *= 5; case 4: return 77; }
	return 0;
}
EOF
reference -T "$HERE/board/board.ld" start.o main.o
dump -h --vectors gnu.elf
says 'ColdFire' 'big endian' 'ISA A\+, EMAC' 'initial SP +0x20008000' 'Reset .* reset' 'access error .*odd'
dump -r main.o
rows < <(relocation_rows main.o)
dump --disassemble=reset gnu.elf
says 'jsr.[0-9a-f]+ <main>' '\.short.0x04c0.*ff1' '\.short.0x02c1.*byterev' '\.short.0x4c68, 0x2801, 0x0008.*rems'
says '\.short.0xa13c, 0x0000, 0x0005' '\.short.0x4e7b, 0x0c05.*movec' 'divs\.l.d1, d2' 'bra\.w.c <reset>'
dump --disassemble=main gnu.elf
says '<counter>' '"hello"'
(($(grep -c '\.short' new.log) == 5)) || fail "the switch's table is not five pieces of data" "$(cat new.log)"
dump --against=gnu.elf start.o main.o
says "4eb9 0000 0000 .*<main\?> +\* .* 4eb9 0000 $(printf %04x "$(at main)") .*R_68K_32" '<counter\?>.*20000000.*<counter>'
for tool in nm size; do
	dump "--$tool" main.o gnu.elf
	agree <("$TOOLS-$tool" main.o gnu.elf) new.log
done
refuses 'only ARM' --stack gnu.elf
cp gnu.elf coldfire.elf
TOOLS=arm-none-eabi CPU=(-mthumb)
specimen
refuses 'another processor' --against=coldfire.elf a.o
