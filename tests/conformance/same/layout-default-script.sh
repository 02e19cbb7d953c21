# With no script, the built-in one applies, and -Ttext, -Tdata, -Tbss, --section-start, -N and -n move its sections.
specimen
asm b <<'E'
.section .text.startup,"ax"; .balign 4; .word end, etext, edata, __executable_start
.section .noinit,"aw",%nobits; .space 3
.section .config,"a"; .ascii "config"
E
same a.o b.o
same -Ttext=0x08000000 a.o b.o
same -Ttext 100 -Tdata 0x20000000 -Tbss=0x20001000 a.o b.o
same -Ttext-segment=0x40000 --section-start=.config=0x7000 a.o b.o
same -N a.o b.o
same -n a.o b.o
