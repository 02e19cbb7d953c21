# The record holds for a partial link, LTO, C++, a binary input, overlays, no MEMORY, and ColdFire.
. "$HERE/explain/reports.bash"
specimen
cxx one -O0 -fcommon <<<'template <class T> T twice(T x) { return 2 * x; } int one() { return twice(1); }'
cxx two -O0 <<<'template <class T> T twice(T x) { return 2 * x; } int two() { return twice(2); }'
lib libtwo.a two.o
accepted -r one.o --whole-archive libtwo.a "${REPORTS[@]}"
recorded relocated
record_has "link['relocatable'] and not any('after' in row for row in relocations)" \
	"named(symbols, '_Z5twiceIiET_S0_')['demangled'] == 'int twice<int>(int)'" \
	"any(row['kind'] == 'duplicate-group' for row in events)" "any(row.get('whole') for row in events)"

printf 'SECTIONS {\r\n\t.text : { *(.text) LONG(-1) }\r\n OVERLAY 0x1000 : AT(0x100) { .a { *(.data) } .b { *(.rodata) } } }' >overlay.ld
printf 'logo' >logo.dat
accepted -T overlay.ld a.o --defsym answer=42 -b binary logo.dat "${REPORTS[@]}"
recorded relocated
record_has "'origin' not in regions[0]" "named(symbols, 'answer')['address'] == 42" \
	"named(symbols, '_binary_logo_dat_start')['size'] == 4" "scripts[0]['lines'][1] == ' ' * 8 + '.text : { *(.text) LONG(-1) }'"

c main -flto -O2 <<<'int helper(void); int _start(void) { return helper(); }'
c helper -flto -O2 <<<'volatile int port; int helper(void) { return port; }'
accepted gcc -flto -nostdlib main.o helper.o "${REPORTS[@]/#/-Wl,}"
recorded relocated
record_has "{'lto-input', 'lto-output'} < {row['kind'] for row in files}"

coldfire
asm cold <<<'.global _start; _start: jsr far; .data; .global far; far: .long 0'
accepted -T "$HERE/board/tiny.ld" cold.o "${REPORTS[@]}"
recorded relocated
record_has "link['big_endian'] and relocations[0]['after'] == '20000000'"

# A library may have two members of one name, of which one is taken.
mkdir other
(cd other && asm cold <<<'.global spare; spare: nop') || exit 3
"$TOOLS-ar" qcs libtwins.a cold.o other/cold.o || exit 3
accepted -T "$HERE/board/tiny.ld" -u _start libtwins.a "${REPORTS[@]}"
record_has "libraries[0]['member_count'] == 2 and libraries[0]['left_out'] == ['cold.o']"
