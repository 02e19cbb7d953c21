# Of a library only the members that have a name are shown, and a name that none has is an error.
. "$HERE/inspect/words.bash"
c one "${SPLIT[@]}" <<<'int first(void) { return 1; }'
c two "${SPLIT[@]}" <<<'int second(void) { return 2; }'
c none <<<'int only_data = 3;'
lib libthree.a one.o two.o none.o
for option in --disassemble=second -x.text.second; do
	dump "$option" libthree.a
	agree <(echo '==== libthree.a(two.o) ====') <(grep '^====' new.log)
done
refuses 'libthree.a: it has no function third' --disassemble=third libthree.a
refuses 'libthree.a: it has no section .third' -p .third libthree.a
refuses 'two.o: it has no function first' --disassemble=first one.o two.o
refuses 'write --disassemble=first' -d first one.o

# The tools that keep GNU's form still stand under their member's title.
dump --size --disassemble=second libthree.a
agree <(printf '==== libthree.a(%s.o) ====\n' one two none) <(grep '^====' new.log)

cxx shape <<<'namespace shape { int sides = 4; int area(int side) { return side * side; } }'
reference -e 0 shape.o
dump --at=shape::area '--at=shape::area(int)' --at=shape::sides --json gnu.elf
holds '[place["symbol"] for place in it["at"]] == ["_ZN5shape4areaEi"] * 2 + ["_ZN5shape5sidesE"]'
