# The hand-written functions of newlib and libgcc can all be followed, so the answer is a bound.
. "$HERE/inspect/words.bash"
for core in cortex-m0 cortex-m4; do
	CPU=("-mcpu=$core" -mthumb)
	c main -O1 -fno-builtin <<'EOF'
#include <string.h>
char a[9], b[9];
volatile double x;
volatile long long n;
int main(void) { x = x / 3 * x - n; return strcmp(memcpy(a, b, n / x), b) + strlen(a) + n % n; }
EOF
	reference gcc -nostartfiles -e main main.o
	dump --stack gnu.elf
	says 'Stack: at most' ' strcmp$'
done
