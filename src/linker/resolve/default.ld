/* The built-in script, used when there is no -T. It lays a program out as GNU ld's does: one
   block from 0x8000 on, with nothing to copy at start-up. That suits a simulator or a debugger's
   RAM. A real board needs a script of its own, with MEMORY. */
ENTRY(_start)
SEARCH_DIR("/usr/lib/arm-none-eabi/lib")
SECTIONS
{
    PROVIDE(__executable_start = SEGMENT_START("text-segment", 0x8000));
    . = SEGMENT_START("text-segment", 0x8000);

    /* A static program has no .interp, but notes that no line takes are put after it. */
    .interp : { *(.interp) }
    .note.gnu.build-id : { *(.note.gnu.build-id) }
    .rel.dyn : { *(.rel.got) *(.rel.iplt) }

    /* Code. The start files build the functions _init and _fini from pieces, in link order. */
    .init : { KEEP(*(SORT_NONE(.init))) }
    .iplt : { *(.iplt) }
    .text : {
        *(.text.unlikely .text.*_unlikely .text.unlikely.*)
        *(.text.exit .text.exit.*)
        *(.text.startup .text.startup.*)
        *(.text.hot .text.hot.*)
        *(SORT(.text.sorted.*))
        *(.text .stub .text.* .gnu.linkonce.t.*)
        *(.glue_7t) *(.glue_7) *(.vfp11_veneer) *(.v4_bx)
    }
    .fini : { KEEP(*(SORT_NONE(.fini))) }
    PROVIDE(__etext = .);
    PROVIDE(_etext = .);
    PROVIDE(etext = .);

    /* Constants, and the tables by which C++ exceptions unwind the stack. */
    .rodata : { *(.rodata .rodata.* .gnu.linkonce.r.*) }
    .rodata1 : { *(.rodata1) }
    .ARM.extab : { *(.ARM.extab* .gnu.linkonce.armextab.*) }
    .ARM.exidx : {
        PROVIDE_HIDDEN(__exidx_start = .);
        *(.ARM.exidx* .gnu.linkonce.armexidx.*)
        PROVIDE_HIDDEN(__exidx_end = .);
    }
    .eh_frame_hdr : { *(.eh_frame_hdr) }
    .eh_frame : ONLY_IF_RO { KEEP(*(.eh_frame)) *(.eh_frame.*) }
    .gcc_except_table : ONLY_IF_RO { *(.gcc_except_table .gcc_except_table.*) }

    /* What is written to starts on the next page, at the same place in it. */
    . = ALIGN(CONSTANT(MAXPAGESIZE)) + (. & (CONSTANT(MAXPAGESIZE) - 1));
    .eh_frame : ONLY_IF_RW { KEEP(*(.eh_frame)) *(.eh_frame.*) }
    .gcc_except_table : ONLY_IF_RW { *(.gcc_except_table .gcc_except_table.*) }

    /* The first values of each thread's own variables. */
    .tdata : {
        PROVIDE_HIDDEN(__tdata_start = .);
        *(.tdata .tdata.* .gnu.linkonce.td.*)
    }
    .tbss : { *(.tbss .tbss.* .gnu.linkonce.tb.*) }

    /* Pointers to the functions that run before and after main. No code names them: hence KEEP. */
    .preinit_array : {
        PROVIDE_HIDDEN(__preinit_array_start = .);
        KEEP(*(.preinit_array))
        PROVIDE_HIDDEN(__preinit_array_end = .);
    }
    .init_array : {
        PROVIDE_HIDDEN(__init_array_start = .);
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) SORT_BY_INIT_PRIORITY(.ctors.*)))
        KEEP(*(.init_array EXCLUDE_FILE(*crtbegin.o *crtbegin?.o *crtend.o *crtend?.o) .ctors))
        PROVIDE_HIDDEN(__init_array_end = .);
    }
    .fini_array : {
        PROVIDE_HIDDEN(__fini_array_start = .);
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) SORT_BY_INIT_PRIORITY(.dtors.*)))
        KEEP(*(.fini_array EXCLUDE_FILE(*crtbegin.o *crtbegin?.o *crtend.o *crtend?.o) .dtors))
        PROVIDE_HIDDEN(__fini_array_end = .);
    }
    /* Of the older lists, only the start files' end markers are left by now. */
    .ctors : { KEEP(*crtbegin*.o(.ctors)) KEEP(*(.ctors)) }
    .dtors : { KEEP(*crtbegin*.o(.dtors)) KEEP(*(.dtors)) }
    .jcr : { KEEP(*(.jcr)) }

    /* Variables with a first value. */
    .data.rel.ro : {
        *(.data.rel.ro.local* .gnu.linkonce.d.rel.ro.local.*)
        *(.data.rel.ro .data.rel.ro.* .gnu.linkonce.d.rel.ro.*)
    }
    .got : { *(.got.plt) *(.igot.plt) *(.got) }
    .data : {
        __data_start = .;
        *(.data .data.* .gnu.linkonce.d.*)
    }
    .data1 : { *(.data1) }
    _edata = .;
    PROVIDE(edata = .);

    /* Variables that get their first value when the program is loaded, and not at each reset. */
    .persistent : {
        . = ALIGN(4);
        PROVIDE(__persistent_start = .);
        *(.persistent .persistent.* .gnu.linkonce.p.*)
        . = ALIGN(4);
        PROVIDE(__persistent_end = .);
    }

    /* Variables that start as zero. crt0.o clears from __bss_start__ to __bss_end__. */
    . = .;
    __bss_start = .;
    __bss_start__ = .;
    .bss : {
        *(.bss .bss.* .gnu.linkonce.b.*)
        *(COMMON)
        . = ALIGN(. != 0 ? 4 : 1);
    }
    _bss_end__ = .;
    __bss_end__ = .;

    /* Variables that nothing initialises. */
    .noinit (NOLOAD) : {
        . = ALIGN(4);
        PROVIDE(__noinit_start = .);
        *(.noinit .noinit.* .gnu.linkonce.n.*)
        . = ALIGN(4);
        PROVIDE(__noinit_end = .);
    }

    /* The heap grows up from `end`, and the stack down from _stack. */
    . = ALIGN(4);
    . = SEGMENT_START("ldata-segment", .);
    . = ALIGN(4);
    __end__ = .;
    _end = .;
    PROVIDE(end = .);
    .stack 0x80000 : {
        _stack = .;
        *(.stack)
    }

    /* Debug information is not loaded. What is not named here follows at address 0 as well. */
    .comment 0 : { *(.comment) }
    .debug_line 0 : { *(.debug_line .debug_line.* .debug_line_end) }
    .ARM.attributes 0 : { KEEP(*(.ARM.attributes)) }
    /DISCARD/ : { *(.note.GNU-stack) *(.gnu_debuglink) *(.gnu.lto_*) }
}
