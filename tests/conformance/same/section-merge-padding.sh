# A reference to a zero that is only padding still finds an empty string.
asm a <<'END'
.section .rodata.str, "aMS", %progbits, 1; .balign 4; .asciz "abc", "abc", "a"
.global empty; empty: .byte 0, 0; .asciz "xyz"
.text; .word empty
END
same a.o
