# A device or a FIFO is written in place and never removed. A folder is refused.
. "$HERE/limits/words.bash"
large_specimen
accepted a.o
"$LINKER" a.o -o /dev/null --build-id || fail "-o /dev/null failed"

mkfifo fifo
timeout 20 cat fifo >piped.elf &
"$LINKER" a.o -o fifo || fail "the link into a FIFO failed"
wait
cmp new.elf piped.elf || fail "the FIFO got other bytes"
fails a.o --require-defined=missing -o fifo
[[ -p fifo ]] || fail "the FIFO is gone"
"$LINKER" a.o -o /dev/stdout | cmp new.elf - || fail "standard output got other bytes"

mkdir folder
fails a.o -o folder
says 'cannot write folder: Is a directory'
fails a.o -o folder/a.elf --json=folder
fails a.o -o folder/missing/a.elf
says 'cannot write folder/missing/a.elf: No such file'
folder_holds folder
