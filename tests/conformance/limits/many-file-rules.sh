# Rules are found through the plain letters of their file patterns. The first match still wins.
for name in ab abab b main; do
	asm $name <<<".section .x, \"a\"; .ascii \"$name.x\"; .section .y, \"a\"; .ascii \"$name.y\""
done
mkdir sub
lib sub/libab.a ab.o abab.o
cp b.o sub/b.o
patterns=('*b.o' '*ab*' '*libab.a:' '*.a:aba*.o' ':*b.?' 'sub/*' 'sub/libab.a:' '*[n].o' 'main.o' '*:ab.o')
for first in "${!patterns[@]}"; do
	{
		echo 'SECTIONS { .text : {'
		printf '%s(.x) BYTE(0)\n' "${patterns[@]:first}" "${patterns[@]:0:first}"
		echo "*(.x) KEEP(${patterns[first]}(.y)) BYTE(1) *(.y) } }"
	} >rules.ld
	same main.o b.o sub/b.o --whole-archive sub/libab.a -T rules.ld
done
