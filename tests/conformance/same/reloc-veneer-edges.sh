# A veneer is made from the same distance on as with GNU ld, and never one that would crash.
echo 'SECTIONS { .text 0x8000000 : { *(.text) } .far FAR : { *(.far) } }' >edge.ld
asm far <<<'.syntax unified; .thumb; .section .far, "ax"; .global far, label; .type far, %function; far: label: bx lr'
asm call <<<'.syntax unified; .thumb; .global _start; _start: bl far'
asm condition <<<'.syntax unified; .thumb; .global _start; _start: beq.w far'
for address in 0x9000000 0x9000002 0x7000004 0x7000002; do
	same --defsym=FAR=$address -T edge.ld call.o far.o
done
for address in 0x8100002 0x8100004 0x7f00004 0x7f00002; do
	same --defsym=FAR=$address -T edge.ld condition.o far.o
done

# For a label without a type, GNU ld makes a veneer of ARM instructions, which a Cortex-M cannot run.
asm label <<<'.syntax unified; .thumb; .global _start; _start: bl label'
accepted --defsym=FAR=0x20000000 -T edge.ld label.o far.o
"$TOOLS-objdump" -d new.elf | grep -A1 'ldr\.w.*pc' | grep -q 0x20000001 || fail "the veneer is not Thumb code"

# GNU ld aims this call 8 bytes into the veneer, which is past its end.
asm inside <<<'.syntax unified; .thumb; .global _start; _start: bl far + 8'
refused --defsym=FAR=0x20000000 -T edge.ld inside.o far.o
says far 'inside\.o'
