# The start-up code's loops write to the flash: a section runs there, or the symbol for its start is set too early.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld

for regions in '> FLASH' '> FLASH AT> RAM'; do
	variant "s/> RAM AT> FLASH/$regions/"
	warns variables-in-flash -T broken.ld startup.o main.o
	says "$(line broken.ld '.data :')" '> RAM AT> FLASH'
done
variant 's/} > RAM$/} > FLASH/'
warns variables-in-flash -T broken.ld startup.o main.o
says '\.bss' "> RAM'"

variant -e '/_sdata = /d' -e 's/\.data : ALIGN/_sdata = .; &/'
warns start-in-flash -T broken.ld startup.o main.o
says "$(line broken.ld '_sdata =')" "$(address "$(value _sdata)")" 'ADDR\(\.data\)'
sed -i 's/_sdata = \./_sdata = ADDR(.data)/' broken.ld
repaired -T broken.ld startup.o main.o
prints lm3s6965evb 'main succeeded'

# Right: what is set there is the source, whatever its name, and the code has a number for the start.
sed -i -e 's/to = _sdata/to = (uint32_t *)0x20000000/' -e 's/_sidata/data_values/' startup.c
compile startup.c
variant -e '/_sidata = /d' -e 's/\.data : ALIGN/data_values = .; &/'
repaired -T broken.ld startup.o main.o
prints lm3s6965evb 'main succeeded'

# Right too: settings that stay in flash, and that the reset code only reads.
starter
change startup.c 's/print(main() == 0/extern uint32_t first[], last[]; semihost(4, (uintptr_t)first); semihost(4, (uintptr_t)last); &/'
compile startup.c
c settings <<<'__attribute__((section(".data_flash"))) int setting = 1;'
variant 's/\.data : ALIGN/.settings : { first = .; *(.data_flash) last = .; } > FLASH &/'
repaired -T broken.ld startup.o main.o settings.o
