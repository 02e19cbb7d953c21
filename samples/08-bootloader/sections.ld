/* What both programs share: all but the addresses. */
ENTRY(Reset_Handler)

_estack = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS
{
    .isr_vector : { KEEP(*(.isr_vector)) } > FLASH
    .text : { *(.text*) *(.rodata*) . = ALIGN(4); } > FLASH
    .init_array : { __init_array_start = .; KEEP(*(.init_array)) __init_array_end = .; } > FLASH

    .data : { _sdata = .; *(.data*) . = ALIGN(4); _edata = .; } > RAM AT > FLASH
    _sidata = LOADADDR(.data);

    .bss : { _sbss = .; *(.bss*) . = ALIGN(4); _ebss = .; } > RAM
}
