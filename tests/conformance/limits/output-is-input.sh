# No output or report replaces a file that the link reads, by whatever path it is named.
. "$HERE/limits/words.bash"
specimen
asm member <<<'.global unused; unused: nop'
lib libreal.a member.o
"$TOOLS-ar" rcsT thin.a member.o
echo 'SECTIONS { .text : { *(.text) } }' >included.ld
echo 'INCLUDE included.ld' >main.ld
echo '-T main.ld a.o' >arguments
echo _start >kept
cp a.o out.map
ln a.o hard.bin
ln -s a.o soft.bin
ln -s . here
inputs=(a.o member.o libreal.a thin.a included.ld main.ld arguments kept out.map hard.bin soft.bin)
sha1sum "${inputs[@]}" >sums
link=(@arguments -L. -lreal thin.a --retain-symbols-file=kept)

for input in "${inputs[@]/out.map/here/a.o}"; do
	for option in -o -Map --json; do
		fails "${link[@]}" -o out "$option" "$input"
		says 'is the same as output file'
	done
	ln -sf "$input" alias.bin # an image's name must end in its format
	fails "${link[@]}" -o out --image alias.bin
	says 'is the same as output file'
	fails "${link[@]}" -o out --image "$input"
	rm alias.bin
done
for option in --html --dependency-file --out-implib; do fails "${link[@]}" -o out "$option" a.o; done
for map in % . ''; do
	fails out.map -o out "-Map=$map"
	says 'is the same as output file'
done
# The link stops at the script, before it has opened the object.
fails -T missing.ld a.o -o a.o
sha1sum --quiet -c sums || fail "an input was harmed"

# An import library may be brought up to date in place, and outlives a link that fails.
accepted a.o --out-implib=gateways.o
cp gateways.o before.o
refused a.o --require-defined=missing --cmse-implib --in-implib=gateways.o --out-implib=gateways.o
cmp gateways.o before.o || fail "the old import library is lost"
