# One changed constant is found and named; so are added, removed and moved symbols.
. "$HERE/inspect/words.bash"
sample
cp gnu.elf old.elf
change main.c 's/speed = 9600/speed = 9601/'
compile main.c "${SPLIT[@]}"
reference -T starter.ld startup.o main.o libboard.a
exits 1 --diff old.elf gnu.elf
says "differ in 1 byte, first at 0x0*$(printf %x $(($(at _sidata) + $(at speed) - $(at _sdata))))" 'old.elf has 0x80 there, in speed' 'other bytes .* speed'
change main.c 's/pattern/motif/g; s/wait_ms(speed);/& &/'
compile main.c "${SPLIT[@]}"
reference -T starter.ld startup.o main.o libboard.a
exits 1 --json --diff old.elf gnu.elf
holds '{("added", "motif"), ("removed", "pattern"), ("grew", "main"), ("moved", "wait_ms")} <= {(row["change"], row["name"]) for row in whole["diff"]["symbols"]}'
