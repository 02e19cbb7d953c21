# The user's own libraries are told in full, unless they are far larger than a course's.
. "$HERE/explain/words.bash"
asm main <<<'.global _start; _start: .word first, second'
asm second <<<'.global second; second: .word second'
for count in 15000 25000; do
	asm first <<<".data; .global first; first: .rept $count; .word first; .endr"
	lib "lib$count.a" first.o second.o
done
accepted main.o lib15000.a --explain=relocs
says '^lib15000.a\(second.o\)'
lacks libraries
accepted main.o lib25000.a --explain=relocs
says '1 +more in your libraries'
accepted main.o lib25000.a --explain=relocs --explain-libraries
says '^lib25000.a\(second.o\)'
