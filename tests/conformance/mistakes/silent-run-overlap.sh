# Two regions start at one address, so GNU ld takes their sections for overlays and accepts any overlap.
. "$HERE/mistakes/words.bash"
starter
change starter.ld -e '/^\tRAM (rwx)/a TABLES (rw) : ORIGIN = 0x20000000, LENGTH = 4K' \
	-e 's/\.data : ALIGN/.tables : { page_table = .; . += 4K; } > TABLES &/'
repaired -T starter.ld startup.o main.o
prints lm3s6965evb 'main succeeded'

c pages <<<'extern int page_table[]; void map(int page) { page_table[page] = 1; }'
warns run-overlap -T starter.ld startup.o main.o pages.o
says '\.tables' '\.bss'
