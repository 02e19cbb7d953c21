# A secure entry function gets a gateway, the import library lists it, and an update keeps it in place.
CPU=(-mcpu=cortex-m33 -mthumb -mcmse)
entry='int __attribute__((cmse_nonsecure_entry, noipa))'
c old -O1 -ffunction-sections <<<"$entry unlock(int x) { return x + 1; } int _start(void) { return unlock(1); }"
c new -O1 -ffunction-sections <<<"$entry attest(int x) { return x + 2; }"
echo 'ENTRY(_start) SECTIONS { .text 0x1000 : { *(.text*) } .gnu.sgstubs 0x2000 : { a = .; *(.gnu.sgstubs*) b = .; } c = .; }' >s.ld
same_library() {
	for side in gnu new; do link_with $side "$@" --out-implib=$side.lib || fail "$side failed"; done
	diff <(arm-none-eabi-nm -S gnu.lib) <(arm-none-eabi-nm -S new.lib) || fail "the import libraries differ"
	"$HERE/compare" gnu.elf new.elf "$LEVEL" || exit 1
}
same_library -T s.ld old.o
same_library -T s.ld old.o --cmse-implib
cp new.lib first.lib
same_library -T s.ld new.o old.o --gc-sections --cmse-implib --in-implib=first.lib
cp new.lib second.lib
accepted -T s.ld old.o --cmse-implib --in-implib=second.lib
says 'attest.*disappeared'
accepted -T s.ld old.o new.o --cmse-implib --in-implib=first.lib
says 'attest.*out-implib'

# The non-secure side calls the gateway through the library.
c caller -O1 <<<'int unlock(int); int _start(void) { return unlock(2) + 1; }'
same -T "$HERE/board/tiny.ld" caller.o first.lib

refused -T s.ld old.o --cmse-implib --in-implib=first.lib --section-start=.gnu.sgstubs=0x3000
says 'different from previous link'
refused -T s.ld old.o --cmse-implib --in-implib=old.o
says 'old\.o.*gateway'
refused -T "$HERE/board/tiny.ld" old.o
says '\.gnu\.sgstubs'
refused -T s.ld old.o --section-start=.gnu.sgstubs=0x8000000
says 'unlock.*16 MiB'
