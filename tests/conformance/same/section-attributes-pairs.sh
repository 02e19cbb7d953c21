# Objects for different cores, FPUs and compilers merge into GNU ld's attributes and header flags, in either order.
echo 'float FUNCTION(float x) { return x; }' >unit.c
build() { "$TOOLS-gcc" -O2 -DFUNCTION="$1" -c unit.c -o "$1.o" "${@:2}" || exit 3; }
build m0 -mcpu=cortex-m0 -Os
build m3 -mcpu=cortex-m3
build m4 -mcpu=cortex-m4 -mfloat-abi=softfp
build m7 -mcpu=cortex-m7 -mfloat-abi=softfp
build m23 -mcpu=cortex-m23
build m33 -mcpu=cortex-m33
build m55 -mcpu=cortex-m55 -mfloat-abi=softfp
build hard4 -mcpu=cortex-m4 -mfloat-abi=hard
build hard7 -mcpu=cortex-m7 -mfloat-abi=hard
build arm7 -mcpu=arm7tdmi
build a9 -mcpu=cortex-a9 -mfloat-abi=softfp
build wide -mcpu=cortex-m3 -fno-short-enums -fshort-wchar
clang --target=arm-none-eabi -mcpu=cortex-m4 -fshort-enums -DFUNCTION=clang -c unit.c -o clang.o || exit 3
asm plain <<<'.global plain; plain: .word 0'
"$TOOLS-objcopy" -R .ARM.attributes m3.o bare.o || exit 3

described() { "$TOOLS-readelf" -A -h "$1" | grep 'Tag_\|Flags:'; }
for pair in m0:m3 m0:m23 m0:arm7 m3:m33 m4:m7 m7:m55 hard4:hard7 hard4:plain hard4:bare arm7:a9 clang:m7 m0:wide; do
	for inputs in "${pair%:*} ${pair#*:}" "${pair#*:} ${pair%:*}"; do
		links -e 0 -T "$HERE/board/tiny.ld" "${inputs% *}.o" "${inputs#* }.o"
		diff <(described gnu.elf) <(described new.elf) || fail "the attributes of $inputs differ"
	done
done
says 'warning.*m0\.o.*enums.*wide\.o' -fshort-enums 'warning.*wchar_t'

for pair in m3:m23 m3:a9 m4:hard7; do
	refused -e 0 -T "$HERE/board/tiny.ld" "${pair%:*}.o" "${pair#*:}.o"
	says "${pair#*:}\.o.* but ${pair%:*}\.o" '-mcpu|-mfloat-abi'
done
