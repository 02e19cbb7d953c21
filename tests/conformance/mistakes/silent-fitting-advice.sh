# The advice fits the way in which the mistake was made.
. "$HERE/mistakes/words.bash"
WAY='split'
style_cmsis
application
build startup.c main.c
planted vectors-collected 's/KEEP(\*(\.vectors))/*(.ctors)/'
! grep -F .ctors new.log || fail "took .ctors for a misspelling of .vectors"
planted vectors-not-first 's/KEEP(\*(\.vectors))/*(.text*) &/'
says 'before the pattern that takes \.text'
planted stack-misaligned 's/LENGTH = 16K/& - 1/'
says 'LENGTH counts'
variant '/^ENTRY/a _ldata = LOADADDR(.data);'
c user <<<'extern char _ldata[], _edata[]; char *bounds[] = {_ldata, _edata};'
fails script-symbol -T broken.ld startup.o main.o user.o

change startup.c 's/^extern unsigned __StackTop/static _Alignas(8) unsigned stack[64]/; s/&__StackTop/(stack + 63)/'
WAY=plain
build startup.c
warns stack-misaligned "${LINK[@]}" -T board.ld startup.o main.o
says 'give stack __attribute__'
