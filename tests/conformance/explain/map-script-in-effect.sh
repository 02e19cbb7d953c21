# --print-script prints only the script. --verbose puts it between GNU's two rules, where tools cut it out.
. "$HERE/explain/reports.bash"
specimen
"$LINKER" --print-script >printed.ld || fail "--print-script needs no inputs"
"$LINKER" --verbose >new.log || fail "--verbose needs no inputs"
says '^using internal linker script:'
agree printed.ld <(sed '1,/^=====/d; /^=====/,$d' new.log | sed '$d')
accepted a.o
mv new.elf default.elf
accepted a.o -T printed.ld --verbose
says '^using external linker script:' '^attempt to open a.o succeeded'
cmp default.elf new.elf || fail "the printed script is not the one in effect"
