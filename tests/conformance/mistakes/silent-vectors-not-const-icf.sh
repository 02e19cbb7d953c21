# An IAR script places sections by kind, so a table without `const` goes to RAM whatever its section is called.
. "$HERE/mistakes/words.bash"
cat >board.icf <<'END'
define memory mem with size = 4G;
define region ROM = mem:[from 0 size 64K];
define region RAM = mem:[from 0x20000000 size 16K];
define block CSTACK with size = 1K, alignment = 8 { };
initialize by copy { readwrite };
place at address mem:0 { readonly section .intvec };
place in ROM { readonly };
place in RAM { readwrite, block CSTACK };
END
c start <<<'int level = 1; void __iar_program_start(void) { for (;;) level++; }'
table() { c table <<<"extern char CSTACK\$\$Limit[]; void __iar_program_start(void); $1 __vector_table[] = {CSTACK\$\$Limit, __iar_program_start, 0, 0};"; }
table '__attribute__((section(".intvec"))) void *const'
repaired -T board.icf start.o table.o
for declaration in '__attribute__((section(".intvec"))) void *' 'void *'; do
	table "$declaration"
	warns vectors-not-const -T board.icf start.o table.o
	warns vectors-not-const --gc-sections -T board.icf start.o table.o
	says __vector_table '\bconst\b'
done
# A constant table is lost too, if it is stored among the first values of the variables.
change board.icf 's/by copy { readwrite/&, section .intvec/'
for alignment in 4 256; do
	table "__attribute__((section(\".intvec\"), aligned($alignment))) void *const"
	warns vectors-not-first -T board.icf start.o table.o
	says 'to be copied to 0x00000000' 'out of .initialize by copy'
done
