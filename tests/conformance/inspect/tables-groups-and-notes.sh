# Section groups, notes and demangled names; a long table and a long name keep their columns.
. "$HERE/inspect/words.bash"
{
	echo 'template <int n> int twice(int x) { return n * x; } int use(int x) { return twice<2>(x); }'
	echo "int $(printf 'long%.0s' {1..200}) = 1;"
	printf 'int variable%d;\n' {1..150}
} | cxx main -fdata-sections
dump -g main.o
says 'COMDAT +int twice<2>\(int\) +\.text\._Z5twiceILi2EEii'
dump -Ss main.o
rows < <(section_rows main.o; symbol_rows main.o | grep -v _Z)
(($(grep -E 'OBJECT.* variable' new.log | awk '{ print index($0, "GLOBAL") }' | sort -u | wc -l) == 1)) || fail "the columns are crooked"
dump --json -s main.o
holds 'any(row["name"] == "_Z3usei" and row["name_demangled"] == "use(int)" for row in it["symbols"])'
dump --disassemble=use main.o
says '<use\(int\)>:' 'bl.<int twice<2>\(int\)\?>'
reference -e 0 --build-id main.o
dump -n gnu.elf
says "build ID .* $(elf -n gnu.elf | sed -n 's/.*Build ID: //p')"
