# A damaged file gets all that can be read, a message on what cannot, and exit status 1.
. "$HERE/inspect/words.bash"
sample
head -c $(($(stat -c %s gnu.elf) - 100)) gnu.elf >cut.elf
refuses 'cut.elf: its section headers are damaged' -a cut.elf
rows 2 < <(segment_rows gnu.elf)
exits 2 --diff cut.elf cut.elf
head -c 60 gnu.elf >cut.elf
refuses 'program headers are damaged' -hl cut.elf
head -c 20 gnu.elf >cut.elf
refuses 'ELF header is damaged' cut.elf

# spoil SECTION OFFSET BYTES: bad.o is main.o with that part of the section overwritten.
spoil() {
	cp main.o bad.o
	poke bad.o "$(section_rows main.o | awk -v name="$1" '$1 == name { print $3 }') + $2" "$3"
}
spoil .symtab 16 '\xff\xff\xff'
refuses 'bad.o: the name of a symbol' -s bad.o
has UART0_IRQHandler
spoil .symtab 30 '\xf0\x00'
refuses 'section 240, which does not exist' -s bad.o
spoil .rel.text.main 0 '\xff\xff'
refuses 'relocation lies outside .text.main' -rd bad.o
has wait_ms push
spoil .rel.text.main 5 '\xff\xff'
refuses 'names a symbol that does not exist' --json -r bad.o
holds '"does not exist" in whole["errors"][0] and len(it["relocations"]) > 1'
spoil .ARM.attributes 1 '\xff\xff'
refuses 'attributes are damaged' -A bad.o

echo text >notes.txt
lib mixed.a notes.txt main.o
refuses 'mixed.a\(notes.txt\): not an ELF file' --lists mixed.a
has main.o wait_ms
