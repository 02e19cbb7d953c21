# The summary of an object and of a large library fits a screen; thin archives work too.
. "$HERE/inspect/words.bash"
sample
dump main.o
says 'main.o: an object file for ARM v7-M' 'exported +6' 'imported +1' '\.bss\.frame +3,000'
dump "$(arm-none-eabi-gcc "${CPU[@]}" -print-file-name=libc.a)"
says 'a library .* of [0-9]{3} object files' 'and [0-9]+ more'
(($(wc -l <new.log) <= 30)) || fail "the summary is longer than a screen"
arm-none-eabi-ar rcT thin.a main.o delay.o
for tool in nm size; do as_gnu $tool thin.a; done
dump --json thin.a
holds '[row["member"] for row in it["library"]["members"]] == ["main.o", "delay.o"]'
