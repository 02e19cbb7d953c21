# Correct firmware, with things in it that look like mistakes.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld

# Tables of functions that are collected, and a second vector table in RAM.
c tables -fdata-sections <<'END'
extern char _estack[];
void Reset_Handler(void), uart_reset(void);
void uart_reset(void) {}
static char state[8];
const struct { void *state; void (*calls[3])(void); } driver = {state, {uart_reset, uart_reset, uart_reset}};
void *ram_vectors[16] = {_estack, Reset_Handler, uart_reset, uart_reset};
END
repaired -T board.ld startup.o main.o tables.o
repaired --gc-sections -T board.ld startup.o main.o tables.o

# An image header with a line of its own, though its name is like that of plain constants.
c header <<<'__attribute__((section(".rodata.header"))) const char header[256] = "image";'
variant 's/KEEP(\*(\.isr_vector))/KEEP(*(.rodata.header)) &/'
repaired -T broken.ld startup.o main.o header.o

# Settings in an EEPROM, a buffer that is not loaded, and variables that are left alone or have bounds of their own.
c places <<'END'
__attribute__((section(".eeprom"))) int setting = 1;
__attribute__((section(".dma"))) char buffer[64];
__attribute__((section(".noinit"))) int resets;
__attribute__((section("counters"))) int counter;
extern int __start_counters[];
int *first_counter(void) { return __start_counters; }
END
variant -e '/^\tRAM (rwx)/a EEPROM (rw) : ORIGIN = 0x08080000, LENGTH = 2K  SRAM2 (rw) : ORIGIN = 0x10000000, LENGTH = 2K' \
	-e '/PROVIDE(end/a .eeprom : { *(.eeprom) } > EEPROM  .dma (NOLOAD) : { *(.dma) } > SRAM2'
repaired -T broken.ld startup.o main.o places.o
sed -i 's/ (NOLOAD)//' broken.ld
warns data-without-at -T broken.ld startup.o main.o places.o
says '\.dma' NOLOAD

# Code in one RAM and data in another, both loaded by a debugger.
variant -e 's/ AT> FLASH//' -e 's/FLASH/ITCM/'
repaired -T broken.ld startup.o main.o

# The copy range takes the orphan in, because it ends outside .data.
c orphan <<<'__attribute__((section(".settings"))) int brightness = 80;'
variant -e '/_edata = /d' -e 's/_sbss = \.;/& _edata = .;/'
repaired -T broken.ld startup.o main.o orphan.o
variant '/_sidata = /a settings_image = LOADADDR(.settings);'
repaired -T broken.ld startup.o main.o orphan.o

# The constructors of a file that is otherwise unused, and COMMON symbols that agree.
cxx unused -fno-exceptions <<<'volatile int seed; int value = seed;'
c one -fcommon <<<'int shared[4];'
c two -fcommon <<<'int shared[4];'
variant 's/KEEP(\(\*(SORT.*)\))$/\1/'
repaired --gc-sections -T broken.ld startup.o main.o unused.o
repaired -T board.ld startup.o main.o one.o two.o

# All in RAM, where even a table without `const` is there from the start.
sed -i '/section("\.isr_vector")/d; s/^const handler vector_table/handler vector_table/' startup.c
compile startup.c
variant -e 's/ AT> FLASH//' -e 's/> FLASH/> RAM/'
repaired -T broken.ld startup.o main.o
