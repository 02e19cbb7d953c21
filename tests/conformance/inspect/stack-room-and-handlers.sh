# A handler goes on top of the deepest chain, and the sum is set against the stack that is reserved.
. "$HERE/inspect/words.bash"
CPU=(-mcpu=cortex-m4 -mthumb -mfloat-abi=hard)
build() {
	asm start <<EOF
	.syntax unified
	.section .vectors, "a"
	.word stack + $1, reset, handler, handler
	.macro function name
	.global \name
	.thumb_func
\name:
	.endm
	.text
	function reset
	ldr r0, =stack + $1
	mov sp, r0
	ldr r0, =work
	blx r0
	b .
	.ltorg
	function work
	sub sp, #200
	bl first_half
	add sp, #200
	b leaf
	function first_half
	push {r4, lr}
	function second_half
	str r0, [sp, #-8]!
	ldr r0, [sp], #8
	pop {r4, pc}
	function leaf
	push {r4-r7}
	pop {r4-r7}
	bx lr
	function handler
	$2
	bx lr
	.bss
	.type stack, %object
stack:	.space $1
	.size stack, . - stack
EOF
	reference -T "$HERE/board/board.ld" start.o
	dump --stack gnu.elf
}
build 264 'push {r4, lr}; pop {r4, lr}'
says 'at most 260 bytes' 'from reset +216' 'room +264 .*reserved as stack' 'fits with 4 bytes to spare, but not if all' 'all nest +304'
in_order reset work first_half second_half
build 264 'vpush {d8, d9}; vpop {d8, d9}'
says 'exception frame +108' 'too small by 76 bytes'
build 512 'sub sp, sp, r0; add sp, sp, r0'
says 'at least' 'not proven' 'handler +moves the stack pointer'
build 512 '1: push {r0}; subs r0, #1; bne 1b'
says 'handler +moves the stack pointer'
build 512 'ldr r0, =0x1fff0001; blx r0; bl again; function again; bl handler'
says 'handler +calls an address that is in no function' 'again +recursion: it calls handler'
