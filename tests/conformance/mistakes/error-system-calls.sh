# printf needs ten system calls. They are missing for one reason, and make one error.
. "$HERE/mistakes/words.bash"
starter
c main -g <<<$'#include <stdio.h>\nint main(void) { return printf("%d", 1); }'
link=(gcc -nostartfiles -T starter.ld startup.o main.o)
errors() { [[ $(grep -c 'error: undefined' new.log) == "$1" ]] || fail "wanted $1 error(s)" "$(cat new.log)"; }
refused "${link[@]}"
errors 1
for name in _sbrk _write _read _close _fstat _isatty _lseek _exit _kill _getpid; do
	says "undefined reference to.*\`$name'" "needs: .*\b$name\b"
done
says 'chain: main in main.o \(main.c:2\) -> printf' 'fix: .*nosys'
# The start file needs _exit first, but the chain that is shown is the user's.
refused gcc main.o
errors 1
says '_exit' 'chain: main in main.o'
# One that the user did write has another cause, and keeps its own message.
cxx write <<<'int _write(int, char *, int count) { return count; }'
refused "${link[@]}" write.o
says "reference to \`_write' \[extern-c\]" '_sbrk.*_read.*\[missing-sbrk\]'
errors 2
! grep -q '_write.*missing-sbrk' new.log || fail "_write is reported twice"
