# An .eh_frame that describes another one, or claims to be mergeable, does not upset its editing.
asm a <<'END'
.global _start; _start: nop
.section .eh_frame, "a", %progbits, unique, 1
.word 60, 0; .space 56; .word 12, 68, second, 4
.section .eh_frame, "a", %progbits, unique, 2
second: .word 0
END
accepted a.o
asm b <<'END'
.global _start; _start: nop
.section .eh_frame, "aM", %progbits, 4
.word 16, 0, 1, 2, 3, 0
END
accepted b.o
"$TOOLS-size" -A new.elf | grep -Eq '^.eh_frame +4 ' || fail "wanted only the table's end mark"
