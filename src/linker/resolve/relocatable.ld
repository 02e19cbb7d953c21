/* The built-in script for -r. Sections of one name are joined, and all start at 0, so this only
   settles the order of the usual ones. Any other follows the one that is most like it. */
SECTIONS
{
    .interp 0 : { *(.interp) }
    .note.gnu.build-id 0 : { *(.note.gnu.build-id) }
    .init 0 : { KEEP(*(SORT_NONE(.init))) }
    .text 0 : { *(.text .stub) *(.gnu.warning) }
    .fini 0 : { KEEP(*(SORT_NONE(.fini))) }
    .rodata 0 : { *(.rodata) }
    .ARM.extab 0 : { *(.ARM.extab) }
    .ARM.exidx 0 : { *(.ARM.exidx) }
    .eh_frame 0 : ONLY_IF_RO { KEEP(*(.eh_frame)) }
    .eh_frame 0 : ONLY_IF_RW { KEEP(*(.eh_frame)) }
    .tdata 0 : { *(.tdata) }
    .tbss 0 : { *(.tbss) }
    .data 0 : { *(.data) }
    .persistent 0 : { *(.persistent) }
    .bss 0 : { *(.bss) }
    .noinit 0 (NOLOAD) : { *(.noinit) }
    .stack 0 : { *(.stack) }
    .comment 0 : { *(.comment) }
    .ARM.attributes 0 : { KEEP(*(.ARM.attributes)) }
}
