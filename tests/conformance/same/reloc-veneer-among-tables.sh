# When one rule takes code and unwind tables, the veneers follow the tables read so far.
unwound() { echo ".section .text.$1, \"ax\"; .global $1; $1: .fnstart; .save {$2}; $3; .fnend"; }
asm a <<<".syntax unified; .thumb; $(unwound _start r4 'bl far')"
asm b <<END
.syntax unified; .thumb; $(unwound __aeabi_unwind_cpp_pr0 r5 nop)
.section .rodata; .word 1
.section .far, "ax"; .global far; .type far, %function; far: bx lr
END
echo 'SECTIONS { .text 0x1000 : { *(.text* .rodata .ARM.exidx*) } .far 0x20000000 : { *(.far) } }' >s.ld
same -T s.ld a.o b.o
same -T s.ld b.o a.o
