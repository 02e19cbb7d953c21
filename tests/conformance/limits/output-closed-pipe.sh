# A reader that has seen enough, such as `head`, does not cost the program.
. "$HERE/limits/words.bash"
large_specimen
accepted a.o
for report in -M --explain --json=-; do
	echo stale >piped.elf
	"$LINKER" a.o -o piped.elf "$report" 2>new.log | head -c 1 >/dev/null
	((PIPESTATUS[0] == 0)) || fail "the link with $report failed"
	silent
	cmp new.elf piped.elf || fail "the program is not whole after $report"
done

# Half a program is another matter.
"$LINKER" a.o -o /dev/stdout 2>new.log | head -c 1 >/dev/null
((PIPESTATUS[0] == 1)) || fail "the lost program went unnoticed"
says 'Broken pipe'
