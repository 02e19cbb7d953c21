# A wrong copy source, in scripts that name and set it in less usual ways.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld

# The section's own place is made from the symbol, so the symbol cannot be made from its place.
variant -e '/_sidata = /d' -e 's/\.data : ALIGN(4)/_sidata = .; .data : AT(_sidata + 16)/' -e 's/ AT> FLASH//'
warns copy-source -T broken.ld startup.o main.o
says 'AT> FLASH' '_sidata = LOADADDR'
sed -i -e 's/AT(_sidata + 16)//' -e 's/_sidata = \./_sidata = LOADADDR(.data)/' -e '0,/} > RAM/s//& AT> FLASH/' broken.ld
repaired -T broken.ld startup.o main.o

# The source is the section's address in RAM.
for name in _etext __textdata_base__; do
	sed "s/_sidata/$name/" startup.c | c renamed
	variant -e 's/_etext = \.;//' -e "s/_sidata = LOADADDR/$name = ADDR/"
	warns copy-source -T broken.ld renamed.o main.o
	says "$name = LOADADDR"
done

# A row of source, start and end, in a table that is named as an array.
sed -e 's/from = _sidata/from = (const uint32_t *)_sidata[0]/' -e 's/_sidata/regions_array/' startup.c | c rows
variant 's/_sidata = .*/.rows : { regions_array = .; LONG(_etext) LONG(_sdata) LONG(_edata) } > FLASH/'
warns copy-source -T broken.ld rows.o main.o
sed -i 's/LONG(_etext)/LONG(LOADADDR(.data))/' broken.ld
repaired -T broken.ld rows.o main.o
prints lm3s6965evb 'main succeeded'
