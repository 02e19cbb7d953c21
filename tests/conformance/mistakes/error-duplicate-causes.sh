# Why is a name defined twice? With debug information the line is known, from GCC and from Clang.
. "$HERE/mistakes/words.bash"
starter
job=(-T starter.ld startup.o main.o)
for WAY in plain clang; do
	printf '#include "shared.h"\n' | tee one.c two.c >three.c
	echo 'int level = 1;' >shared.h
	build one.c two.c three.c
	fails variable-in-header "${job[@]}" one.o two.o three.o
	says 'shared\.h:1: error' 'first defined in one\.o' 'two\.o and three\.o'
	echo 'int level(void) { return 1; }' >shared.h
	build one.c two.c
	fails function-in-header "${job[@]}" one.o two.o
done
cp shared.h one.c
echo '#include "one.c"' >two.c
build one.c two.c
fails file-twice "${job[@]}" one.o two.o
c again <<<'int main(void) { return 1; }'
fails defined-twice "${job[@]}" again.o

c member <<<'int wanted(void) { return 0; } int main(void) { return 1; }'
c user <<<'int wanted(void); int user(void) { return wanted(); }'
lib libboth.a member.o
fails defined-twice "${job[@]}" user.o libboth.a
says 'libboth\.a\(member\.o\) was taken for .wanted' 'user in user\.o'
