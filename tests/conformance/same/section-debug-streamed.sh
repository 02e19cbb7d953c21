# Large debug sections are written a piece at a time, on several threads, to the same bytes as whole.
for name in a b c; do
	asm $name <<EOF
.global $name; $name: .word 0
.altmacro; .macro part n; .section .text.$name\\n, "ax"; .word \\n; .endm
n = 0; .rept 1500; part %n; n = n + 1; .endr
.section .debug_big; .balign 8; .rept 30000; .word $name + 1; .endr; .byte 1
EOF
done
same -T "$HERE/board/tiny.ld" -e a a.o b.o c.o
diff <(arm-none-eabi-readelf -x .debug_big gnu.elf) <(arm-none-eabi-readelf -x .debug_big new.elf) >/dev/null || fail ".debug_big differs"
"$LINKER" -T "$HERE/board/tiny.ld" -e a a.o b.o c.o -o /dev/stdout | cmp - new.elf || fail "a pipe gets other bytes"
