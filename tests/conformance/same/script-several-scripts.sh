# Several -T scripts are joined in order, and a text file given as an input adds to them without replacing the default script.
specimen
asm b <<<'.section .extra,"a"; .word uart'
echo 'ENTRY(_start) MEMORY { ROM : ORIGIN = 0x1000, LENGTH = 4K  RAM : ORIGIN = 0x9000, LENGTH = 4K }' >memory.ld
echo 'SECTIONS { .text : { *(.text) } >ROM  .data : { *(.data) } >RAM AT>ROM }' >one.ld
echo 'SECTIONS { .rodata : { *(.rodata .extra .text) } >ROM  .bss : { *(.bss) } >RAM }' >two.ld
echo 'uart = 0x40004400; INPUT(b.o)' >devices.txt
same -T memory.ld -Tone.ld --script=two.ld a.o devices.txt
same a.o devices.txt
