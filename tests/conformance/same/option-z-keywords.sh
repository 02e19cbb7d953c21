# The -z keywords that bear on a static link, and one that nobody knows.
asm a <<'EOF'
.global _start; _start: .word __start_table, __stop_table
.section table, "a"; .word 1
.section .rodata; .word 2
EOF
echo 'ENTRY(_start) SECTIONS { .text 0x1000 : { *(.text) } .rodata 0x2000 : { *(.rodata) } table : { *(table) } }' >t.ld
for keyword in separate-code noseparate-code start-stop-visibility={default,hidden,internal,protected} common; do
	same -T t.ld a.o -z "$keyword"
	same_segments
	silent
done
same -T t.ld a.o --gc-sections -z nostart-stop-gc
refused -T t.ld a.o --gc-sections -z start-stop-gc
says __start_table
same -T t.ld a.o -z novel
says 'novel ignored'
same -T t.ld a.o -z EXECSTACK
says 'EXECSTACK ignored'
refused -T t.ld a.o -z start-stop-visibility=secret
says 'secret.*hidden'
refused a.o -z separate-code
says separate-code
same a.o -z common-page-size=0x4000 # which raises the largest page size with it
