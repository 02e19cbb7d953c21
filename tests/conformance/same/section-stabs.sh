# Debug information in the old stabs format still leads a debugger to the line.
asm a -Wa,--gstabs <<<$'.global _start\n_start: nop\n bl next'
asm b -Wa,--gstabs <<<$'.global next\nnext:\n nop\n nop'
same -T "$HERE/board/tiny.ld" a.o b.o
for side in gnu new; do gdb-multiarch -nx -batch -ex 'info line *0x1002' -ex 'info line *0x1008' $side.elf >$side.lines 2>&1; done
grep -q 'Line 4 of "b\.s"' gnu.lines || exit 3
diff gnu.lines new.lines || fail "GDB finds other lines"
