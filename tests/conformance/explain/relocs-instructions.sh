# Each patched branch, MOVW and MOVT is written as objdump writes it, and an addend is not lost.
. "$HERE/explain/words.bash"
CPU=(-mcpu=cortex-a9)
asm main <<'EOF'
.syntax unified; .global _start
.thumb; .thumb_func
_start: bl thumb; bl arm; b.w thumb; bne.w thumb; b.n thumb; bhi.n thumb
	movw r9, #:lower16:table; movt r9, #:upper16:table
.arm; .balign 4
	bl arm; bl thumb; blgt arm; b arm; beq arm; movw r4, #:lower16:table; movt r4, #:upper16:table
.data; .word table + 8
EOF
asm other <<'EOF'
.global thumb, arm, table; .type arm, %function
.thumb; .thumb_func; thumb: bx lr
.arm; .balign 4; arm: bx lr
.data; table: .word 0
EOF
reference main.o other.o -Tdata=0x2000c000
accepted main.o other.o -Tdata=0x2000c000 --explain=relocs
rows < <(arm-none-eabi-objdump -d gnu.elf | awk -F '\t' '
	$3 ~ /^b/ && split($4, target, /[<>]/) > 1 { print "after", $2, $3, target[2] }
	$3 ~ /^mov[wt]/ { split($4, part, /, #/); printf "after %s %s %s 0x%x\n", $2, $3, part[1], part[2] }')
says 'f7ff fffe +bl <itself>' 'address of table\+8'
