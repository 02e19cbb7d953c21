# In ST's start-up files Default_Handler is a bare label. No slot may show another slot's name.
. "$HERE/inspect/words.bash"
cat >text.s <<'EOF'
	.section .vectors, "a"
	.word 0x20001000, reset, NMI_Handler, HardFault_Handler
	.text
	.global reset
	.thumb_func
reset:	b reset
	.global Default_Handler
Default_Handler: b .
	.irp name, NMI_Handler, HardFault_Handler
	.weak \name
	.thumb_set \name, Default_Handler
	.endr
EOF
asm start <text.s
reference -T "$HERE/board/board.ld" start.o
dump --vectors gnu.elf
says 'NMI .*Default_Handler +default' 'HardFault .*Default_Handler +default'
asm start < <(sed 's/Default_Handler/.Lloop/; /global .Lloop/d' text.s)
reference -T "$HERE/board/board.ld" start.o
dump --vectors gnu.elf
says 'NMI .*NMI_Handler +default' 'HardFault .*HardFault_Handler +default'
# An interrupt has no name of its own to look for: it shows the default's, or none.
sed -i 's/^\t.word .*/&; .space 48; .word NMI_Handler/' text.s
asm start < <(sed 's/global Default_Handler/weak Default_Handler/' text.s)
reference -T "$HERE/board/board.ld" start.o
dump --vectors gnu.elf
says 'NMI .*NMI_Handler +default' 'IRQ 0 .*Default_Handler +default'
asm start < <(sed 's/Default_Handler/.Lloop/; /global .Lloop/d' text.s)
reference -T "$HERE/board/board.ld" start.o
dump --vectors gnu.elf
says 'IRQ 0 +0x[0-9a-f]+ +default'
