| Semihosting: QEMU takes the three instructions at `request` for a call to the host.
	.text
	.global host_call
host_call:
	move.l 4(%sp), %d0
	move.l 8(%sp), %d1
	bra.s request

	.balign 4
request:
	nop
	halt
	.long 0x4e7bf000
	rts

	.section .note.GNU-stack, ""
