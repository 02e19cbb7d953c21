# A veneer in execute-only code builds its address with MOVW and MOVT, on every core that has them.
for core in cortex-m3 cortex-m23 cortex-m33; do
	CPU=("-mcpu=$core" -mthumb)
	c main -O2 -mpure-code <<<'int in_ram(int); int _start(void) { return in_ram(1) + 1; }'
	c ram -O2 <<<'__attribute__((section(".data.code"))) int in_ram(int x) { return x + 2; }'
	same -T "$HERE/board/tiny.ld" main.o ram.o
	"$TOOLS-objdump" -d new.elf | grep -q 'movt.*ip' || fail "the veneer reads data on the $core"
done

# One execute-only input marks its whole output, as when libgcc joins such code.
asm plain <<<'.text; .word 1'
same -T "$HERE/board/tiny.ld" plain.o main.o ram.o
same_segments
