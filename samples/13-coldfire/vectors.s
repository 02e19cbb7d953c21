| At reset a ColdFire reads its stack pointer from address 0 and its program counter from address 4.
	.text
	.global vectors, reset
vectors:
	.long stack_top
	.long reset

| QEMU skips that step and jumps to the entry point, so this sets the stack pointer once more.
	.org 0x100
reset:	lea stack_top, %sp
	jmp start

	.section .note.GNU-stack, ""
