# alloca counts in a frame, and in a loop it leaves no bound, with debug information or without.
. "$HERE/inspect/words.bash"
firmware
cat >main.c <<'EOF'
volatile int count;
void *volatile last;
void once(void) { if (count) last = __builtin_alloca(200); }
void often(void) { for (int i = 0; i < count; i++) last = __builtin_alloca(32); }
void aligned(void) { _Alignas(64) char line[64]; last = line; }
int main(void) { return 0; }
EOF
function_is() { holds "[$2 for f in it['stack']['functions'] if f['function'] == '$1'] == [True]"; }
for compiler in arm-none-eabi-gcc "clang --target=arm-none-eabi"; do
	for debug in -g0 -g; do
		$compiler "${CPU[@]}" -O0 $debug -c main.c || exit 3
		reference -T starter.ld startup.o main.o
		dump --json --stack gnu.elf
		function_is once "f['frame'] >= 200 and not f['may_need_more']"
		function_is often "f['may_need_more']"
		function_is aligned "f['frame'] >= 64 + 56 and not f['may_need_more']"
	done
done
