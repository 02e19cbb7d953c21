# A thread's block must be in one piece, and the global offset table must have contents.
asm a <<<'.section .tdata, "awT"; .word 1; .section .tbss, "awT", %nobits; .space 4; .data; .word 2'
echo 'SECTIONS { .tdata : { *(.tdata) } .data : { *(.data) } .tbss : { *(.tbss) } }' >split.ld
link_with gnu -T split.ld a.o && exit 3
refused -T split.ld a.o
says 'not adjacent: \.data'
asm b <<<'.word x(GOT); .data; x: .word 1'
echo 'SECTIONS { .text : { *(.text) } .got (NOLOAD) : { *(.got*) } }' >unloaded.ld
link_with gnu -T unloaded.ld b.o && exit 3
refused -T unloaded.ld b.o
says 'global offset table'
