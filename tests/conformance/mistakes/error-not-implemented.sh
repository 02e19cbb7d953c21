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

# GNU ld lets the versioned name replace a weak one, so keeping the weak one would be a wrong image.
c default <<<'__attribute__((weak)) int answer(void) { return 1; }'
c optional <<<'__attribute__((weak)) int answer(void); int ask(void) { return answer(); }'
for weak in default.o optional.o; do
	fails not-implemented -T starter.ld startup.o main.o $weak versioned.o
	says 'versioned\.o' answer@@V2 'symbol versions'
done
c plain <<<'int answer(void) { return 3; }'
lib libplain.a plain.o
fails not-implemented -T starter.ld startup.o main.o caller.o versioned.o libplain.a
# Where it replaces nothing, it does no harm.
repaired -T starter.ld startup.o main.o versioned.o
