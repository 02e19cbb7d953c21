# A C++ function answers to its name in the source, and is told under that name.
. "$HERE/explain/words.bash"
firmware
shared='namespace hal { struct Led { int toggle(int n) { return n; } }; }'
cxx one "${SPLIT[@]}" -fno-exceptions <<<"$shared int blink() { return hal::Led().toggle(1); }"
cxx main "${SPLIT[@]}" -fno-exceptions <<<"$shared int blink(); int main() { return blink() + hal::Led().toggle(2); }"
for name in 'hal::Led::toggle(int)' Led::toggle toggle _ZN3hal3Led6toggleEi; do
	accepted -T starter.ld startup.o one.o main.o "--why=$name"
	says '^hal::Led::toggle\(int\): a function.* one.o'
done
accepted -T starter.ld startup.o one.o main.o --explain
says 'drops +its copy of hal::Led::toggle\(int\), which one.o' 'bl blink\(\)'
