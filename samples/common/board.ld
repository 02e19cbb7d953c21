/* The memory of QEMU's lm3s6965evb board, and where each part of a program goes in it. */
ENTRY(Reset_Handler)

MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rwx)  : ORIGIN = 0x20000000, LENGTH = 64K
}

SECTIONS
{
    .isr_vector : { KEEP(*(.isr_vector)) } > FLASH
    .text       : { *(.text .text.*) } > FLASH
    .rodata     : { *(.rodata .rodata.*) } > FLASH
    .ARM.exidx  : { *(.ARM.exidx*) } > FLASH

    .init_array : ALIGN(4) {
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        __init_array_end = .;
    } > FLASH

    /* Variables with a first value live in RAM. Reset_Handler copies the values from flash. */
    .data : ALIGN(8) {
        _sdata = .;
        *(.data .data.*)
        . = ALIGN(4);
        _edata = .;
    } > RAM AT > FLASH
    _sidata = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) {
        _sbss = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        _ebss = .;
    } > RAM

    /* Room is set aside for these two, so that the link fails if they do not fit. */
    .heap (NOLOAD) : ALIGN(8) {
        _sheap = .;
        . += 16K;
        _eheap = .;
    } > RAM

    .stack (NOLOAD) : ALIGN(8) {
        . += 4K;
        _estack = .; /* the stack grows down from here */
    } > RAM
}
