# Only the exceptions that the core has are checked and named. A table may have just two words.
. "$HERE/mistakes/words.bash"
echo 'MEMORY { FLASH : ORIGIN = 0, LENGTH = 4K  RAM : ORIGIN = 0x20000000, LENGTH = 4K } SECTIONS { .text : { *(.text) } >FLASH }' >board.ld
table() { asm table <<<".thumb; .word 0x20001000, $1; .thumb_func; reset: b reset; fault: b fault"; }
for core in 'm0 HardFault and SVCall' 'm4 UsageFault, SVCall and DebugMonitor' 'm33 UsageFault, SecureFault, SVCall and DebugMonitor'; do
	CPU=("-mcpu=cortex-${core%% *}" -mthumb)
	table 'reset, 0, fault, fault, fault, fault, fault, 0, 0, 0, fault, fault, 0, 0, 0'
	warns thumb-bit -T board.ld table.o
	says "${core#* } \[thumb-bit"
done
asm table <<<'.thumb; .word 0x20001000, start; start: movs r0, #1; b start'
warns thumb-bit -T board.ld table.o
says "start.*Reset"
