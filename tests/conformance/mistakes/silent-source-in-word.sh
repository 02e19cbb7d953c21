# The start-up code reads the source of its copy from a word that the script stores.
. "$HERE/mistakes/words.bash"
starter
change startup.c 's/from = _sidata/from = (const uint32_t *)_sidata[0]/'
compile startup.c
sed 's/_sidata = LOADADDR(.data);/.config : { _sidata = .; LONG(LOADADDR(.data)) } > FLASH/' starter.ld >board.ld
repaired -T board.ld startup.o main.o
prints lm3s6965evb 'main succeeded'

variant 's/LONG(LOADADDR(.data))/LONG(_etext)/'
warns copy-source -T broken.ld startup.o main.o
says _etext 'LONG\(LOADADDR\(\.data\)\)'

# Here the symbol is the source itself, and a word follows it by chance.
starter
variant 's/LONG(LOADADDR(.data))/LONG(0xdeadbeef)/'
warns copy-source -T broken.ld startup.o main.o
says '_sidata = LOADADDR'
