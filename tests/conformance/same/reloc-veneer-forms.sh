# Each kind of branch, to near and far code in either state, on each kind of core, with each option that changes its veneer.
# Every caller has an output section to itself, so that GNU ld's order of veneers plays no part.
cat >forms.ld <<'END'
SECTIONS { .text 0x1000 : { *(.text) } .far 0x20000000 : { *(.far) } .code 0x2000 : { *(.code) } }
END
program() { # 'STATE:BRANCH...' 'STATE...'
	local caller state where count=0
	{
		echo '.syntax unified; .global _start; _start: .word 0'
		for state in $2; do
			for where in text far; do
				echo ".section .$where; .$state; .balign 4; .global ${where}_$state; .type ${where}_$state, %function; ${where}_$state: bx lr"
			done
		done
	} | sed 's/section \.far/&, "ax"/' | asm targets
	for caller in $1; do
		for state in $2; do
			for where in text far; do
				echo ".syntax unified; .section .code$((count++)), \"ax\"; .${caller%:*}; ${caller#*:} ${where}_$state"
			done
		done
	done | asm callers
	for option in "${@:3}"; do
		same -T forms.ld "$option" targets.o callers.o
	done
}

for core in arm7tdmi arm926ej-s arm1176jzf-s; do
	CPU=("-mcpu=$core")
	program 'thumb:bl arm:bl arm:b arm:bleq' 'thumb arm' -X --pic-veneer --use-blx --no-fix-arm1176
done
CPU=(-mcpu=cortex-a9)
program 'thumb:bl thumb:blx thumb:b.w thumb:beq.w arm:bl arm:blx arm:b' 'thumb arm' -X --pic-veneer
CPU=(-mcpu=cortex-m0)
program 'thumb:bl' thumb -X --pic-veneer
CPU=(-mcpu=cortex-m23)
program 'thumb:bl thumb:b.w' thumb -X --pic-veneer
for core in cortex-m4 cortex-m55; do
	CPU=("-mcpu=$core")
	program 'thumb:bl thumb:b.w thumb:beq.w' thumb -X --pic-veneer
done
