# An STM32 has option bytes just below its RAM. They are written once, like flash, and need no copy.
. "$HERE/mistakes/words.bash"
style_st
application
echo '__attribute__((used, section(".option"))) unsigned option_bytes = 0x55aa;' >>main.c
WAY=plain
build startup.s main.c
variant -e '/^MEMORY/a OPT (rw) : ORIGIN = 0x1fffc000, LENGTH = 16' -e '/^  \.bss/i .option : { *(.option) } >OPT'
repaired "${LINK[@]}" -T broken.ld startup.o main.o
change broken.ld 's/OPT/SRAM_L/'
warns data-without-at "${LINK[@]}" -T broken.ld startup.o main.o
