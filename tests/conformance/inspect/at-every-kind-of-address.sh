# A symbol's name, zeroed data, a first value in flash, the stack, and nothing at all.
. "$HERE/inspect/words.bash"
sample
dump --at=frame --at="$(hex "$(at _sidata) + $(at pattern) - $(at _sdata) + 4")" --at=2000fff0 --at=40000000 --at=_estack gnu.elf
says 'main.c:4' 'char frame\[3000\]' 'none in the file' 'first value of pattern\+0x4' ' 02 00 00 00 03 '
says '16 bytes below the top of the stack' '0x40000000 is in no section' 'value of +_estack'
