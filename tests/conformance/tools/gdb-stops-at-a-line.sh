# GDB, attached to QEMU through a pipe, stops at a source line of a lesson and prints its variables.
. "$HERE/tools/words.bash"
cp -r "$SAMPLES"/{common,01-first-link} . && cd 01-first-link && quietly env PATH="$BIN:$PATH" make clean
PATH=$BIN:$PATH make >new.log 2>&1 || fail "the lesson did not build" "$(head -n 8 new.log)"
qemu='qemu-system-arm -M lm3s6965evb -display none -semihosting-config enable=on,target=native'
stop_line=$(line_of main.c 'toggles_done++')
timeout 30 gdb-multiarch -nx -batch blinky.elf \
	-ex "target remote | exec timeout 30 $qemu -kernel blinky.elf -S -gdb stdio" \
	-ex "break main.c:$stop_line" -ex 'ignore 1 2' -ex continue \
	-ex 'print toggles_done' -ex 'print toggles_wanted' \
	-ex 'break print' -ex continue -ex backtrace -ex kill >new.log 2>&1
says "^Breakpoint 1, main \(\) at main.c:$stop_line$" '^\$1 = 2$' '^\$2 = 4$' \
	'^#0 +print \(text=.*"LED off\\n"\) at .*semihost.c' '^#1 .* in led_toggle \(\) at led.c' '^#2 .* in main \(\)'
