# One run reports every independent error, each once, and counts a flood.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld
c one <<<'void absent(void); void one(void) { absent(); absent(); }'
c two <<<'void absent(void); void two(void) { absent(); }'
fails not-defined -T board.ld startup.o main.o one.o two.o
says '2 more places.*two\.o'
warns not-defined --warn-unresolved-symbols -T board.ld startup.o main.o one.o
fails file-twice -T board.ld startup.o main.o main.o

# The flash runs over into the next region, and a short branch across the excess no longer reaches.
asm big <<<'b near; .space 6000'
asm near <<<'.section .next, "ax"; .global near; .thumb_func; near: bx lr'
variant -e 's/256K/4K\n NEXT (rx) : ORIGIN = 4K, LENGTH = 4K/' -e '/PROVIDE(end/a .next : { *(.next) } > NEXT'
fails flash-overflow -T broken.ld startup.o main.o big.o near.o
refused -T broken.ld startup.o main.o big.o near.o one.o
says overflowed "undefined reference to .absent"

variant '/PROVIDE(end/a .stack : { . += 64K; } > RAM'
fails ram-overflow -T broken.ld startup.o main.o
says '65,536 +set aside by the script in \.stack'
variant 's/\.data : ALIGN(4)/.data 0x30000000 :/'
fails outside-region -T broken.ld startup.o main.o
variant 's/\.data : ALIGN(4)/.data : AT(_etxt)/; s/ AT> FLASH//'
refused -T broken.ld startup.o main.o
says _etxt _etext

seq -f '.word missing_%g' 10000 | asm flood
refused -T board.ld startup.o main.o flood.o
says 'and 9,980 more'
