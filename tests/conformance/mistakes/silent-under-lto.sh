# Under -flto the compiler removes what is unused before the linker sees it. The mistakes are found all the same.
. "$HERE/mistakes/words.bash"
style_cmsis
WAY=lto
echo 'int main(void) { return 0; }' >main.c
echo 'volatile int ticks; void SysTick_Handler(void) { ticks++; }' | tee tick.c >mangled.cc
build startup.c main.c tick.c mangled.cc
warns handler-mangled "${LINK[@]}" -T board.ld startup.o main.o mangled.o
says 'mangled\.o'
arm-none-eabi-gcc-ar rcs libtick.a tick.o || exit 3
warns handler-in-archive "${LINK[@]}" -T board.ld startup.o main.o libtick.a
change startup.c 's/used, //'
build startup.c
warns vectors-collected "${LINK[@]}" -T board.ld startup.o main.o
says __Vectors '\bused\b'
cp tick.c again.c
build again.c
refused "${LINK[@]}" -T board.ld startup.o main.o tick.o again.o
says 'first defined in tick\.o.*again\.o'
# With no KEEP either, the advice has both.
variant 's/KEEP(\*(\.vectors))/*(.vectors)/'
warns vectors-collected "${LINK[@]}" -T broken.ld startup.o main.o
says '\bused\b.*KEEP\(\*\(\.vectors\)\)'
# A message names the user's file, not the compiler's output.
change startup.c 's/((section/((used, section/'
echo '__attribute__((section(".settings"))) volatile int setting = 1; int main(void) { return setting; }' >main.c
build startup.c main.c
warns orphan-not-copied "${LINK[@]}" -T board.ld startup.o main.o
says '\.settings of main\.o'
