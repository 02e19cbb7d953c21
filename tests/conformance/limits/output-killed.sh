# A link that is killed in mid-write leaves the old program whole, and nothing else.
. "$HERE/limits/words.bash"
large_specimen
mkdir out
echo old >out/a.elf
# The map is written after the program and the image, and does not fit in a FIFO that is not read.
mkfifo map
"$LINKER" a.o -o out/a.elf --image=out/a.bin -Map=map &
process=$!
exec 3<map
read -r -n 1 -u 3
kill -KILL $process
wait $process
(($? == 137)) || fail "the link ended before it was killed"
folder_holds out a.elf
[[ $(<out/a.elf) == old ]] || fail "the old program was touched"
