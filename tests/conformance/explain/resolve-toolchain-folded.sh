# newlib is told only where it meets the user's files, so a printf program fits two screens.
. "$HERE/explain/words.bash"
firmware
c main "${SPLIT[@]}" <<<$'#include <stdio.h>\nint _write(void) { return 0; } int main(void) { return printf("%d", 1); }'
link=(gcc -nostartfiles --specs=nosys.specs -T starter.ld startup.o main.o '-Wl,--gc-sections')
accepted "${link[@]}" -Wl,--explain=resolve
(($(wc -l <new.log) <= 80)) || fail "the story has $(wc -l <new.log) lines"
rows <<<$'takes printf main.o\nuses _write'
lacks _dtoa_r
accepted "${link[@]}" -Wl,--explain=resolve,--explain-libraries
rows <<<'takes _dtoa_r needed'
