# The ranges are found even where no symbol starts one, or a wrong one takes its place.
. "$HERE/mistakes/words.bash"
WAY='split'
style_opencm3
application
build startup.c main.c
planted orphan-not-copied 's/\*(\.bss\*)//'
says 'middle to last' '\*\(\.bss\*\)'

style_st
application
build startup.s main.c
planted copy-source -e '/^  _sidata/d' -e 's/_sdata = \.;/_sidata = .; &/'
says '_sidata = LOADADDR'
sed -i 's/_sidata/_la_data/' startup.s board.ld
build startup.s
planted copy-source 's/LOADADDR(\.data)/ADDR(.data)/'
change startup.s 's/_la_data/_etext/'
build startup.s
warns copy-source "${LINK[@]}" -T board.ld startup.o main.o
says "copy from ._la_data'"

CPU=(-mcpu=cortex-m0 -mthumb)
style_st
application
build startup.s main.c
planted copy-misaligned -e 's/_sbss = \.;//' -e '/^  \.bss/i .flag (NOLOAD) : { . += 1; } >RAM _sbss = .;'
says _sbss

style_cmsis
application
echo '__attribute__((section(".settings"))) int setting = 1;' >>main.c
WAY=plain
build startup.c main.c
warns orphan-not-copied "${LINK[@]}" -T board.ld startup.o main.o
says "row at $(line board.ld 'LONG(__etext)')"
