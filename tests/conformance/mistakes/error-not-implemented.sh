# GNU ld defines these names by rules that glassld lacks, and the message says which.
. "$HERE/mistakes/words.bash"
starter

asm bounds <<<'.data; .word ".startof..text"'
fails not-implemented -T starter.ld startup.o main.o bounds.o
says '\.startof\.' ADDR

c versioned <<<'int second(void) { return 2; } __asm__(".symver second, answer@@V2");'
c caller <<<'int answer(void); int ask(void) { return answer(); }'
lib libversioned.a versioned.o
for definer in versioned.o libversioned.a; do
	fails not-implemented -T starter.ld startup.o main.o caller.o $definer
	says 'versioned\.o' answer@@V2 'symbol versions'
done
