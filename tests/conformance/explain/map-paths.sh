# A map goes to a file, a folder, a path made from the output's, or the screen. Odd names are escaped.
. "$HERE/explain/reports.bash"
specimen
mv a.o $'bell\a-in-a-name.o'
link=(-T "$HERE/board/tiny.ld" bell*.o)
accepted "${link[@]}" -M
says '^Linker script and memory map' 'bell\\x07-in-a-name\.o'
mv new.log wanted.map
mkdir maps
for pair in maps:maps/new.elf.map %:new.elf.map maps/%.txt:maps/new.elf.txt; do
	accepted "${link[@]}" "-Map=${pair%:*}"
	agree wanted.map "${pair#*:}"
done
accepted "${link[@]}" --gc-sections -M
says '^Discarded input sections'
accepted "${link[@]}" --gc-sections -M --no-print-map-discarded
lacks Discarded
