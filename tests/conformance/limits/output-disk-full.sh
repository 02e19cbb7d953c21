# Whichever file does not fit, the link fails with the cause, and leaves no program and no torso.
. "$HERE/limits/words.bash"
large_specimen
mkdir out
limited() { (ulimit -f "$1" && fails "${@:2}" && says 'cannot write out/.*File too large') || exit 1; }

# The limit falls in the first bytes, in the code, in the streamed section, and in the tables.
"$LINKER" a.o -o whole.elf
for kilobytes in 1 100 500 $(($(stat -c %s whole.elf) / 1024)); do
	cp whole.elf out/a.elf
	limited "$kilobytes" a.o -o out/a.elf
	folder_holds out
done
limited 100 a.o -r -o out/a.o
limited 100 a.o --oformat=binary -o out/a.bin
for output in --image=out/a.{bin,hex,srec} -Map=out/a.map --json=out/a.json --html=out/a.html \
	--out-implib=out/a.o; do
	limited 20 a.o -o /dev/null "$output"
	folder_holds out
done

# One file that fails takes the others with it.
ln -s /dev/full full.hex
for option in --image -Map --json --html --out-implib --dependency-file; do
	fails a.o -o out/a.elf --image=out/a.bin "$option=full.hex"
	says 'cannot write full.hex: No space left'
	folder_holds out
done
! "$LINKER" a.o -o out/a.elf -M >/dev/full 2>new.log || fail "a lost map went unnoticed"
says 'cannot write to standard output: No space left'
folder_holds out
