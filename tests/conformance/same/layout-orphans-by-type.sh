# An orphan joins an output of its name only if the ELF types agree, and the linker's empty sections
# have none. It is placed for all its namesakes, and notes stand together, the most aligned first.
asm a <<'END'
.text; .word 1; .section .text.f, "ax"; .word other
.section .note.a, "a", %note; .balign 4; .word 4, 0, 1, 0
.section .mixed, "a"; .word 2
.bss; .space 5; .comm count, 4, 4
END
asm b <<'END'
.section .note.b, "a", %note; .balign 8; .word 4, 0, 2, 0
.section .mixed, "aw"; .global other; other: .word 3
.section .late, "ax"; .word 4
END
echo 'SECTIONS { .text 0x100 : { *(.text.* .glue_7) } .bss 0x900 : { *(COMMON) } }' >named.ld
echo 'SECTIONS { }' >bare.ld
echo 'SECTIONS { .text : { } .data 0x900 : AT(0x400) ONLY_IF_RW { *(.data) } }' >empty.ld
same -T named.ld a.o b.o
same -T bare.ld a.o b.o
same -T empty.ld a.o b.o
same a.o b.o
