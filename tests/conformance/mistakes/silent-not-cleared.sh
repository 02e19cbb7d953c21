# The script gathers only plain .bss, so the variables of -fdata-sections and -fcommon are not cleared.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld
variant 's/\*(\.bss \.bss\.\* COMMON)/*(.bss)/'
compile -fdata-sections main.c
warns orphan-not-copied -T broken.ld startup.o main.o
says '\.bss\.cleared' _sbss _ebss '\*\(\.bss\*\)'
compile -fcommon main.c
warns orphan-not-copied -T broken.ld startup.o main.o
says '\*\(COMMON\)'

CPU=(-mcpu=cortex-m0 -mthumb)
starter
c odd <<<'char flag = 1;'
variant -e '/_sdata = /,/_edata/s/\. = ALIGN(4);//' -e 's/^\t\.bss : ALIGN(4) {/_sbss = .; .bss . : SUBALIGN(1) {/; /^\t\t_sbss/d'
warns copy-misaligned -T broken.ld startup.o main.o odd.o
says _sbss clears
