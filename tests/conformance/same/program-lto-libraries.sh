# What only the compiled code turns out to need is taken late, and laid out with its library.
for name in a1 a2 b2 c1 c2 first last; do asm $name <<<".global $name; $name: .word 0"; done
asm b1 <<<'.global b1; b1: .word a1'
lib liba.a a1.o a2.o
lib libb.a b1.o b2.o
lib libc1.a c1.o c2.o
c main -O1 -flto <<<'extern int b1, c2; int _start(void) { return b1 + c2; } __asm__(".text; .word a2, b2, c1");'
group() { echo -Wl,--start-group "$@" -Wl,--end-group; }
read -ra grouped < <(group liba.a libb.a)
same gcc -flto -nostdlib first.o main.o "${grouped[@]}" libc1.a last.o
same gcc -flto -nostdlib main.o libb.a first.o liba.a libc1.a

# Members may be LTO code themselves, beside ordinary ones.
c inner -O1 -flto <<<'int twice(int x) { return 2 * x; } int unused(void) { return 1; }'
c weak -O1 -flto <<<'int hook(void) { return 5; }'
arm-none-eabi-gcc-ar rcs libmixed.a a2.o inner.o c2.o || exit 3
asm start <<<'.global _start; .weak hook; _start: .word twice, c2, a2, a1, hook; hook: .word 0'
same gcc -flto -nostdlib start.o liba.a libmixed.a last.o
same gcc -flto -nostdlib start.o weak.o libmixed.a liba.a -Wl,--wrap=c1,--gc-sections
same gcc -flto -nostdlib start.o -Wl,--whole-archive libmixed.a -Wl,--no-whole-archive a1.o

refused -T "$HERE/board/tiny.ld" main.o
says 'main\.o.*plugin' flto
refused -T "$HERE/board/tiny.ld" main.o -plugin missing.so
says 'missing\.so'
c fat -O1 -flto -ffat-lto-objects <<<'int _start(void) { return 3; }'
same -T "$HERE/board/tiny.ld" fat.o

# With nothing behind the libraries, as under -nostdlib, they come before the last object.
c late -O1 -flto <<<'void _start(void) {} __asm__(".text; .word a2, c1");'
same gcc -flto -nostdlib first.o late.o liba.a libc1.a
same gcc -flto -nostdlib late.o liba.a last.o libc1.a
