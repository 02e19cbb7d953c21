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
