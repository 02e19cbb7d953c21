# More ways for the vector table to miss the start of the flash.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld

# The script waits for another name than the table has.
variant 's/\.isr_vector/.isr_vectors/g'
warns vectors-not-first -T broken.ld startup.o main.o
says 'isr_vectors.*matches nothing'
warns vectors-collected --gc-sections -T broken.ld startup.o main.o
says 'isr_vectors.*matches nothing'

variant '/^SECTIONS/{n;s/$/ .note : { *(.note.*) } > FLASH/}'
warns vectors-not-first --build-id -T broken.ld startup.o main.o
says 'note\.gnu\.build-id'

# With no section of its own, the table lies among other constants or variables.
sed -i '/section("\.isr_vector")/d' startup.c
compile startup.c
warns vectors-not-first -T board.ld startup.o main.o
says 'section of its own'
change startup.c 's/^const handler vector_table/int before = 1; handler vector_table/'
compile -fno-toplevel-reorder startup.c
warns vectors-not-const -T board.ld startup.o main.o
says vector_table '\.isr_vector'

# Without the flag "a", a section of an unusual name takes no memory.
asm bare <<'END'
	.section .isr_vector
	.word _estack, Reset_Handler, 0, 0
	.text
	.global Reset_Handler
	.thumb_func
Reset_Handler: b .
END
warns vectors-not-first -T board.ld bare.o
says '"a"'

# With no ENTRY either, nothing at all is left. The lost table is the one cause.
starter
change starter.ld -e '/^ENTRY/d' -e 's/KEEP(\(\*(\.isr_vector)\))/\1/'
warns vectors-collected --gc-sections -T starter.ld startup.o main.o
