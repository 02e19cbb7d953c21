# Group relocations share one distance among several ARM instructions, forwards and backwards, from the PC or a section's start.
CPU=(-mcpu=cortex-r5 -marm -mfpu=vfpv3-d16 -mfloat-abi=softfp)
asm before <<<'.global behind; behind: .word 1; .space 0x12340'
asm after <<<'.global near; near: .word 1; .space 0x23450; .global ahead; ahead: .word 2; .data; .space 0x1234; .global item; item: .word 3'
{
	echo '.syntax unified; .arm; .global _start; _start:'
	for target in pc:behind pc:ahead sb:item; do
		base=${target%:*} name=${target#*:}
		cat <<END
	add r0, pc, #:${base}_g0_nc:($name - 8)
	add r0, r0, #:${base}_g1_nc:($name - 4)
	add r0, r0, #:${base}_g2:($name)
	ldr r1, [r0, #:${base}_g1:($name + 4)]
	ldr r1, [r0, #:${base}_g2:($name)]
	ldrh r1, [r0, #:${base}_g2:($name + 2)]
	vldr d0, [r0, #:${base}_g2:($name - 8)]
END
	done
	echo 'add r0, pc, #:pc_g0:(near - 8); ldr r0, [pc, #:pc_g0:(near - 8)]; ldrh r0, [pc, #:pc_g0:(near - 8)]; vldr d0, [pc, #:pc_g0:(near - 8)]'
} | asm main
same -T "$HERE/board/tiny.ld" before.o main.o after.o
asm short <<<'.arm; .global _start; _start: add r0, pc, #:pc_g0:(ahead - 8)'
refused -T "$HERE/board/tiny.ld" short.o after.o
says R_ARM_ALU_PC_G0 ahead 'short\.o'
