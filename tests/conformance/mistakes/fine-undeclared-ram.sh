# Correct: the stack is in RAM that the chip has and MEMORY leaves out, and the inputs give a sign of that.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld

# The stack is below the variables, so that an overflow faults.
variant -e 's/0x20000000, LENGTH = 64K/0x20000800, LENGTH = 62K/' -e 's/^_estack = .*/_estack = ORIGIN(RAM);/'
repaired -T broken.ld startup.o main.o
prints lm3s6965evb 'main succeeded'
variant 's/^_estack = .*/_estack = ORIGIN(RAM);/'
warns stack-outside-ram -T broken.ld startup.o main.o

# The region is cut short to leave room for the stack. But 48K is a chip's size.
sized() { variant -e "s/LENGTH = 64K/LENGTH = ${1%:*}/" -e "s/+ LENGTH(RAM)/+ ${1#*:}/"; }
for sizes in 63K:64K 56K:64K 28K:32K-8 6K:8K 16K:20K 20K-32:20K; do
	sized $sizes
	repaired -T broken.ld startup.o main.o
	prints lm3s6965evb 'main succeeded'
done
for sizes in 48K:64K 4K:8K 64K:68K 264K:268K 64K:64K+8; do
	sized $sizes
	warns stack-outside-ram -T broken.ld startup.o main.o
done

# A loader declares a little of the RAM, and has a number for the end of the rest: in data, or in a literal pool.
variant -e 's/LENGTH = 64K/LENGTH = 4K/' -e 's/^_estack = .*/_estack = 0x20004000;/'
warns stack-outside-ram -T broken.ld startup.o main.o
says 'unless the chip'
c variable <<<'unsigned upload_end = 0x2000fc00;'
c literal <<<'int is_valid(unsigned stack) { return stack <= 0x2000fc00; }'
for loader in variable.o literal.o; do
	repaired -T broken.ld startup.o main.o $loader
	prints lm3s6965evb 'main succeeded'
	warns stack-outside-ram --gc-sections -T broken.ld startup.o main.o $loader
done

# These are no sign: the stack's own value, an odd number, a mask, a bitmap, and instructions.
c numbers <<<'unsigned numbers[] = {0x20004000, 0x2000fc01, 0x2ffe0000}; const char font[] = {0, 0, 8, 0x20};'
asm code <<<'.syntax unified; .thumb; movs r0, r0; movs r0, #2'
warns stack-outside-ram -T broken.ld startup.o main.o numbers.o code.o
