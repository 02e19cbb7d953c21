@ special.o: the sections and symbols that the linker treats in a way of their own.
.syntax unified; .arch armv8-m.main; .thumb
.cfi_sections .eh_frame
.text; .global _start, main, __acle_se_main; .thumb_func
_start: .fnstart; .cfi_startproc; bl main; bl far; bl weak; .cfi_endproc; .cantunwind; .fnend
.word __start_table, __stop_table, thread(tpoff), thread(gottpoff), shared(GOT), .Lstring + 1
.section .text.main, "ax"; .type main, %function; .type __acle_se_main, %function
main: __acle_se_main: .cfi_startproc; movw r0, #:lower16:shared; bx lr; .cfi_endproc; .size main, 6
.set far, 0x10000001; .global far; .type far, %function; .weak weak
.section .gnu.sgstubs, "ax"
.section .gnu.linkonce.t.a, "ax"; nop
.section .gnu.warning.main; .asciz "beware"
.section .note.gnu.build-id, "a", %note; .word 0, 0, 3
.section .got, "aw"; .word 0
.section .ctors.00100, "aw"; .word main
.section table, "a"; .word main
.section .rodata.cst4, "aM", %progbits, 4; .word 1, 1
.section .rodata.str2.4, "aMS", %progbits, 2; .balign 4; .Lstring: .short 1, 2, 0, 0, 2, 0
.section .tdata, "awT"; thread: .word 1
.section .tbss, "awT", %nobits; .space 4
.section .debug_ranges; .word main
.comm shared, 4, 4
