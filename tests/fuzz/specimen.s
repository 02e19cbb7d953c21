@ arm.o: a small program with one of everything that a script can place.
.syntax unified
.section .vectors, "a"; .word 0x20001000, _start
.section .intvec, "a"; .word 0x20001000, _start
.text; .global _start; .thumb_func
_start: .fnstart; .cfi_startproc; bl main; bl helper; bl hook; b .; .cfi_endproc; .cantunwind; .fnend
.section .text.main, "ax"; .global main; .thumb_func
main: .fnstart; push {lr}; .save {lr}; ldr r0, =counter; ldr r1, =.Ltext; bl fast; pop {pc}; .fnend
.set __aeabi_unwind_cpp_pr0, main; .global __aeabi_unwind_cpp_pr0; .weak hook
.section .ramfunc, "ax"; .thumb_func; fast: bx lr
.section .text.inline, "axG", %progbits, inline, comdat; .weak inline; .thumb_func; inline: bx lr
.section .rodata.str1.1, "aMS", %progbits, 1; .Ltext: .asciz "hello"; .asciz "lo"
.section .rodata; .word counter, shared
.section .init_array.00101, "aw", %init_array; .word main
.data; .balign 8; .global counter; counter: .word 1
.section .noinit, "aw", %nobits; .space 3
.bss; .space 12
.comm shared, 8, 4
