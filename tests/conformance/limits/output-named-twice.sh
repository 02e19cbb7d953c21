# Two outputs with one name are refused, since one of them would be lost. Devices may be shared.
. "$HERE/limits/words.bash"
specimen
mkdir out
for option in -Map --json --html --image --dependency-file --out-implib; do
	fails a.o -o out/a.bin "$option" out/../out/a.bin
	says "-o and $option would both write"
	folder_holds out
done
fails a.o -o out/a.elf --json=out/record --html=out/record
says '--json and --html would both write'
"$LINKER" a.o -o /dev/null -Map=/dev/null --json=/dev/null || fail "/dev/null is refused"
accepted a.o --image=a.bin --image=a.bin -Map=out/new.elf
