# Under KEEP, even the dropped copy of a group keeps what it refers to.
asm a <<<'.section .table.x, "aG", %progbits, x, comdat; .word 1'
asm b <<<'.section .table.x, "aG", %progbits, x, comdat; .word own; .data; own: .word 2'
echo 'SECTIONS { .table 0x100 : { KEEP(*(.table.*)) } }' >link.ld
same -T link.ld a.o b.o --gc-sections
