# C++ under -flto, with debug information, shares inline functions with an ordinary object.
board_startup
echo 'extern "C" void print_hex(unsigned); template <class T> __attribute__((noinline)) T twice(T x) { return x + x; }' >twice.h
cxx main -O1 -g -flto <<<$'#include "twice.h"\nint plain(int); volatile int n = 3; int main() { try { print_hex(twice(+n) + plain(n)); throw 7; } catch (int e) { print_hex(e); } }'
cxx idle -O1 -g -flto <<<'int idle() { return 1; }'
cxx plain -O1 -g <<<$'#include "twice.h"\nint plain(int x) { return twice(x); }'
for order in 'main.o plain.o idle.o' 'plain.o main.o idle.o'; do
	read -ra objects <<<"$order"
	LEVEL=image same g++ -O1 -g -flto -nostartfiles --specs=nosys.specs -T "$HERE/board/board.ld" startup.o "${objects[@]}" -Wl,--gc-sections
	prints mps2-an385 'c 7 '
done
