# Clang links through --ld-path, with arguments of its own.
. "$HERE/tools/words.bash"
project
clang=(clang --target=thumbv7m-none-eabi -mcpu=cortex-m3)
quietly "${clang[@]}" -Os -g -ffreestanding -fno-unwind-tables -c startup.c main.c
link=("${clang[@]}" -nostdlib -T starter.ld startup.o main.o '-Wl,--gc-sections')
quietly "${link[@]}" --ld-path="$SHIMS/gnu/ld" -o gnu.elf
"${link[@]}" --ld-path="$SHIMS/new/ld" -o new.elf >new.log 2>&1 || fail "the link failed" "$(head -n 8 new.log)"
silent
"$HERE/compare" gnu.elf new.elf "$LEVEL" || exit 1
prints lm3s6965evb 'main succeeded'
