/* A small board, with a stack that the script sets aside. */
ENTRY(reset)
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 16K
    RAM (rwx)  : ORIGIN = 0x20000000, LENGTH = 4K
}
SECTIONS
{
    .text : {
        KEEP(*(.vectors))
        *(.text .text.*)
    } > FLASH
    .data : { *(.data .data.*) } > RAM AT > FLASH
    .bss : { *(.bss .bss.*) } > RAM
    .stack : { . += 512; stack_top = .; } > RAM
}
