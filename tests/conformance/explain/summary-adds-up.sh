# Each region's parts add up to what GNU ld says is used, and .data counts in flash and in RAM.
. "$HERE/explain/words.bash"
firmware
change starter.ld 's|^\tPROVIDE(end.*|.room : { . = ALIGN(64); . += heap_size; . += stack_size; } > RAM|'
c main "${SPLIT[@]}" <<<'const char text[33] = "x"; int table[25] = {1}; char big[3001]; int main(void) { return text[table[big[0]]]; }'
link=(-T starter.ld startup.o main.o --defsym=heap_size=700 --defsym=stack_size=900)
reference "${link[@]}" --print-memory-usage
accepted "${link[@]}" --summary
totals=total
for region in FLASH RAM; do
	used=$(awk -v name="$region:" '$1 == name { print $2 }' gnu.log)
	sum=$(grep -A 1 "^$region " new.log | tail -n 1 | tr -dc '0-9+')
	((sum == used)) || fail "$region holds $sum, and GNU ld says $used"
	rows <<<"$region $(hex "$used")"
	totals+=" $(hex "$used")"
done
rows <<<"$totals
holds 100 data 700 heap 900 stack
main.o 33 100 0xbb9 0xc1d
0xbb9 zeroed big main.o"
accepted startup.o main.o -e main --unresolved-symbols=ignore-all --check=off --summary
rows 2 <<<$'flash 100 data\nRAM 100 data 0xbb9'
# A stack at the end of RAM does not make the room below it look taken.
change starter.ld 's|^.room :|.room ORIGIN(RAM) + LENGTH(RAM) - 1600 :|'
accepted "${link[@]}" --summary
says '^RAM +\[#+\.+\].* 0 free, [0-9,]+ in gaps'
