# The same inputs give the same files and reports in any folder, locale or time, on one core or all.
mkdir first
{
	echo '.global _start; _start: .word helper'
	# This many sections are shared out between threads, and this much debug data is streamed.
	seq 9000 | sed 's/.*/.section .text.f&, "ax"; .global f&; f&: .word _start, 1f\
.section .rodata.str1.1, "aMS", %progbits, 1; 1: .asciz "text &"/'
	echo '.section .debug_info; .word _start; .fill 300000, 1, 7'
} | asm a
c helper -g <<<'int Zebra, apple = 1; int helper(void) { return Zebra + apple; }'
lib first/libhelper.a helper.o
cp a.o first/b.o
"$TOOLS-objcopy" --prefix-symbols=other_ --weaken a.o first/a.o
cp -r first 'sécond folder'
touch -d 2001-02-03 'sécond folder'/*

link() {
	"$@" "$LINKER" a.o b.o -L. -lhelper --sort-section=name --build-id -o a.elf --image=a.hex \
		-Map=a.map --cref --json=a.json --html=a.html --dependency-file=a.d --explain --summary \
		--why=helper >printed 2>&1 || fail "the link failed" "$(tail -n 8 printed)"
}
core=$(taskset -cp $$ | grep -oE '[0-9]+$')
(cd first && link env LC_ALL=C TZ=UTC0) || exit 1
(cd 'sécond folder' && link taskset -c "$core" env LC_ALL=C.UTF-8 TZ=XXX-13 COLUMNS=40) || exit 1
diff -rq first 'sécond folder' || fail "the two links differ"
