# .eh_frame loses the records of removed code and repeated CIEs, and keeps no function alive.
function_in() { echo ".section .text.$1, \"ax\"; .global $1; $1: .cfi_startproc; $2; .word $3; .cfi_endproc"; }
asm a <<<"$(function_in _start '.cfi_def_cfa_offset 8' used); $(function_in dead '' 0)"
asm b <<<"$(function_in unused '' 0); $(function_in used '.cfi_personality 0, handler; .cfi_lsda 0, table' more)
.section .gcc_except_table.used, \"a\"; table: .word 7"
asm c <<<"$(function_in more '' 0); $(function_in handler '' 0)"
asm last <<<'.section .eh_frame, "a"; .balign 4; .word 0'
for keep in 'KEEP(*(.eh_frame))' '*(.eh_frame)'; do
	echo "ENTRY(_start) SECTIONS { .text 0x1000 : { *(.text*) *(.gcc_except*) } .eh_frame : { $keep } after = .; }" >t.ld
	same -T t.ld a.o b.o c.o last.o
	same -T t.ld a.o last.o b.o c.o
	same -T t.ld a.o b.o c.o last.o --gc-sections
done
echo 'ENTRY(_start) SECTIONS { .text 0x1000 : { *(.text*) *(.gcc_except*) KEEP(*(.eh_frame)) } }' >inside.ld
same -T inside.ld a.o b.o c.o last.o
same -T inside.ld a.o b.o c.o last.o --gc-sections
same a.o b.o c.o --gc-sections
same a.o b.o c.o last.o --eh-frame-hdr
same -T inside.ld a.o b.o c.o --eh-frame-hdr
same c.o b.o a.o --eh-frame-hdr --gc-sections
same -T "$HERE/board/tiny.ld" a.o b.o c.o --eh-frame-hdr
"$TOOLS-readelf" -l new.elf | grep -q GNU_EH_FRAME || fail "no segment points at the index"

coldfire
c main -O1 -fasynchronous-unwind-tables -ffunction-sections <<<'int next(int); int idle(int x) { return next(x) * 3; } int _start(int x) { return next(x) + 1; }'
c next -O1 -fasynchronous-unwind-tables -ffunction-sections <<<'int next(int x) { return x * 5; }'
same -T t.ld main.o next.o --gc-sections
