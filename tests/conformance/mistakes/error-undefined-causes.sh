# More reasons why a name is undefined, each told from its neighbours.
. "$HERE/mistakes/words.bash"
starter
cp starter.ld board.ld
job=(-T board.ld startup.o main.o)

variant '/_sdata = /d'
fails script-symbol -T broken.ld startup.o main.o
says 'broken\.ld.*_sdata = \.'
variant 's/^_estack = \(.*\);/PROVIDE(_estak = \1);/'
fails typo -T broken.ld startup.o main.o
says _estak "$(line broken.ld _estak)"
fails missing-main -T board.ld startup.o

c main -g <<<'int helper(void); int main(void) { return helper(); }'
asm label <<<'.thumb_func; helper: bx lr'
fails static-function "${job[@]}" label.o
says '\.global helper' '^main\.c:1: error' '1 \| int helper'
cxx mangled -fno-exceptions <<<'int helper() { return 0; }'
fails extern-c "${job[@]}" mangled.o
c helper <<<'int helper(void) { return 0; }'
lib libhelp.a helper.o
fails missing-library -L. "${job[@]}"
says ' -lhelp\b'
fails wrap --wrap=helper "${job[@]}" helper.o
c real <<<'int __real_helper(void); int f(void) { return __real_helper(); }'
fails wrap "${job[@]}" helper.o real.o
c helper <<<'int other(void) { return 0; }'
arm-none-eabi-objcopy --redefine-sym other=helper helper.o && lib libstale.a helper.o
python3 -c 'd = open("libstale.a", "rb").read(); i = d.rindex(b"helper\0"); open("libstale.a", "wb").write(d[:i] + b"H" + d[i + 1:])'
fails stale-index "${job[@]}" libstale.a

cxx_fails() { cxx main -fno-exceptions -fno-rtti <<<"$2"; fails "$1" "${job[@]}" "${@:3}"; }
cxx other -fno-exceptions -O0 <<<'int set(char) { return 0; } const int table[2] = {1}; const int *use() { return table; }'
cxx_fails signature 'int set(int); int main() { return set(1); }' other.o
says 'set\(char\)'
cxx_fails static-function 'extern const int table[]; int main() { return table[1]; }' other.o
says 'extern const'
cxx_fails template 'template <class T> T twice(T); int main() { return twice(0); }'
cxx_fails static-member 'struct A { static int count; }; int main() { return A::count; }'
cxx_fails missing-library 'int main() { return *new int; }'
says 'g\+\+'

echo 'inline int clamp(int level) { return level; } int main(void) { return clamp(0); }' >main.c
clang --target=arm-none-eabi "${CPU[@]}" -fshort-enums -fno-unwind-tables -fno-exceptions -g -c main.c || exit 3
refused "${job[@]}"
says '^main\.c:1: error.*clamp' 'static inline'
