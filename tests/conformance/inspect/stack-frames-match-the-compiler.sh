# Frames equal -fstack-usage's, small and huge, for each kind of code, with and without -g.
. "$HERE/inspect/words.bash"
cat >frames.c <<'EOF'
volatile int v;
void use(void *p) { v = (int)p; }
#define FRAME(name, bytes) int name(int n) { char local[bytes]; use(local); return local[n]; }
FRAME(small, 100) FRAME(medium, 600) FRAME(large, 1200) FRAME(huge, 70001)
int early(int n) { if (!n) return 0; char local[40]; use(local); return local[1]; }
int tail(int n) { return small(early(n)); }
int choose(int n)
{
	switch (n) { case 0: return small(1) + 1; case 1: return large(1) + 2; case 2: v = 3;
	case 3: v = 9; break; case 4: return medium(2) * 3; case 5: v = n * n; case 6: v--; case 7: v += 4; }
	return 0;
}
int main(void) { return huge(v) + tail(v) + choose(v); }
EOF
check() {
	arm-none-eabi-gcc "${cpu[@]}" -nostdlib -e main frames.o -lgcc -o gnu.elf 2>/dev/null || exit 3
	dump --stack gnu.elf
	says 'Stack: at most'
	while IFS=$'\t' read -r place bytes _; do
		grep -Eq "^ +$bytes +[0-9]+ .* ${place##*:}$" <(tr -d , <new.log) || fail "$*: ${place##*:} takes $bytes bytes" "$(cat new.log)"
	done <frames.su
}
for kind in '-mcpu=cortex-m0 -mthumb' '-mcpu=cortex-m3 -mthumb' '-mcpu=arm7tdmi -marm'; do
	read -ra cpu <<<"$kind"
	for level in -O0 -Os; do
		for debug in -g0 -g; do
			arm-none-eabi-gcc "${cpu[@]}" $level $debug -fno-inline -fstack-usage -c frames.c || exit 3
			check gcc "$kind" $level $debug
		done
	done
	clang --target=arm-none-eabi "${cpu[@]}" -O1 -g -fno-inline -fno-unwind-tables -fstack-usage -c frames.c || exit 3
	check clang "$kind"
done
