# The tables of a 64-bit file for another processor hold readelf's facts, and the rest says why not.
. "$HERE/inspect/words.bash"
echo 'int counter = 3; int helper(void); int main(void) { return helper() + counter; }' >host.c
clang --target=x86_64-linux-gnu -c host.c || exit 3
dump -a host.o
has x86-64 ELF64 helper
rows < <(section_rows host.o; symbol_rows host.o)
says 'Left out: --disassemble'
for tool in nm size; do
	dump "--$tool" host.o
	agree <("$tool" host.o) new.log
done
dump host.o
says 'an object file for x86-64'
refuses 'host.o: .*this is 64-bit x86-64' -d host.o
