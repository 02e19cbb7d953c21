# A partial link keeps a retained section apart from its namesake. The unwind entries of the two
# stay in the order of the inputs, and GNU ld still knows to retain the one.
piece() { asm "$1" <<<".section .fast, \"$2\"; .fnstart; .space $3; .cantunwind; .fnend"; }
piece large ax 8
piece small axR 4
specimen
links -r large.o small.o
for side in gnu new; do
	"$TOOLS-ld" a.o $side.elf -o $side-whole.elf
	"$TOOLS-ld" --gc-sections a.o $side.elf -o $side-collected.elf
	"$TOOLS-readelf" -rW $side.elf | awk '/PREL31/ { print $2 }' >$side.order
done
cmp gnu.order new.order || fail "the unwind entries are in another order"
"$HERE/compare" gnu-whole.elf new-whole.elf image || exit 1
"$HERE/compare" gnu-collected.elf new-collected.elf image || exit 1
