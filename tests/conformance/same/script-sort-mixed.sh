# When the patterns of a rule sort differently, even what an earlier rule took has a say.
asm a <<<'.section .s.m, "a"; .byte 1; .section .plain, "a"; .byte 2'
asm b <<<'.section .s.z, "a"; .byte 3; .section .s.a, "a"; .byte 4; .section .init, "a"; .byte 5'
echo 'SECTIONS { .s 0x100 : { *(.s.m) *(SORT(.s.*) .plain .init) } }' >link.ld
same -T link.ld a.o b.o
same -T link.ld b.o a.o --sort-section=name
