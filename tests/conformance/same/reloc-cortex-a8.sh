# On ARMv7-A, a wide Thumb branch across a page end, back into its own page, takes a detour.
CPU=(-mcpu=cortex-a9 -mthumb)
for branch in 'b.w near' 'bne.w near' 'bl near' 'bl outer' 'blx in_arm' 'bl in_arm' 'bl elsewhere'; do
	asm a <<EOF
.syntax unified; .balign 4096
.arm; .global in_arm; .type in_arm, %function; in_arm: bx lr
.thumb; .global _start, outer; .type _start, %function; .type outer, %function
_start: near: outer: nop; .space 4096 - 12; add.w r0, r0, #1; $branch; nop
.global elsewhere; .type elsewhere, %function; elsewhere: bl far
EOF
	same a.o --defsym far=0x8000000
done
asm a <<<'.syntax unified; .thumb; .balign 4096; .global _start; _start: near: nop; .space 4096 - 8; add.w r0, r0, #1; b.w near'
same a.o --no-fix-cortex-a8
