# The reports of a link that stopped at an unreadable input still read the earlier ones.
asm a <<<'.global _start; _start: bl helper; .word _start'
echo 'not a script' >bad.ld
refused a.o bad.ld --json=a.json --html=a.html -Map=a.map --cref --explain --summary --why=_start
grep -q helper a.json || fail "the record lacks the symbols of a.o"
