# When the compiler fails inside an -flto link, the link ends as any other failed one does.
c main -O2 -flto <<<'void _start(void) { __asm__("no_such_instruction"); }'
c other <<<'int other;'
echo stale >new.bin
refused gcc -O2 -flto -nostdlib main.o other.o -Wl,--image=new.bin,-Map=new.map
says 'bad instruction' 'lto-wrapper failed'
[[ ! -e new.bin ]] || fail "a stale image was left"
grep -q 'LOAD main.o' new.map || fail "the map is missing"

# Nor does it cost an input that was also named as the output.
cp other.o copy.o
"$TOOLS-gcc" "-B$SHIMS/new/" -O2 -flto -nostdlib main.o other.o -Wl,-o,other.o 2>new.log && fail "it linked"
says 'same as output'
cmp other.o copy.o || fail "an input was harmed"
