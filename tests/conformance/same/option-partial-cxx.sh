# A partial link keeps groups, unwind tables, COMMONs and debug information fit for the final link.
board_startup
echo 'extern "C" void print_hex(unsigned); inline int count() { static int n; return ++n; } template <class T> T twice(T x) { return x + x; }' >both.h
cxx a -g -ffunction-sections <<<$'#include "both.h"\nint a() { if (count()) throw twice(2); return 0; }'
cxx b -g <<<$'#include "both.h"\nint a(); int b() { try { return a(); } catch (int e) { return twice(e) + count(); } }'
cxx main -g <<<$'#include "both.h"\nint b(); int main() { print_hex(b() + twice(count())); }'
c pool -g -fcommon <<<'int pool[3]; const char *name(void) { static char text[4]; return pool[0] ? "pool" : text; }'
for options in -r -Ur '-r -d' '-r --force-group-allocation' '-r -x' '-r -S' '-r --gc-sections -u _Z1bv'; do
	read -ra words <<<"$options"
	links "${words[@]}" a.o b.o pool.o
	diff <(arm-none-eabi-readelf -h gnu.elf | grep Flags) <(arm-none-eabi-readelf -h new.elf | grep Flags) || fail "the flags differ"
	mv gnu.elf gnu.o
	mv new.elf ours.o
	[[ $options == *force* ]] && extra=("-Wl,-z,muldefs") || extra=()
	final=(g++ -nostartfiles --specs=nosys.specs -T "$HERE/board/board.ld" "${extra[@]}" startup.o main.o)
	link_with gnu "${final[@]}" gnu.o || exit 3
	mv gnu.elf want.elf
	same "${final[@]}" ours.o
	"$HERE/compare" want.elf new.elf image || fail "after $options"
done
prints mps2-an385 '10 '

coldfire
asm x <<<'.global _start; _start: jsr y; .long .Lhere; .data; .long 1; .Lhere: .long 2'
asm y <<<'.global y; y: rts; .long .Lthere + 2; .data; .Lthere: .long 3'
links -r x.o y.o
diff <("$TOOLS-objdump" -dr gnu.elf | tail -n +4) <("$TOOLS-objdump" -dr new.elf | tail -n +4) || fail "the ColdFire objects differ"
