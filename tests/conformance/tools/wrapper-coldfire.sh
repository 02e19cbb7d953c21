# The wrapper also stands in for the ColdFire linker, called by gcc or by name.
. "$HERE/tools/words.bash"
coldfire
asm a <<<'.global _start; _start: jmp _start'
echo 'SECTIONS { .text 0x400 : { *(.text) } }' >t.ld
for link in m68k-linux-gnu-ld 'm68k-linux-gnu-gcc -mcpu=52233 -nostdlib -static -Wl,--build-id=none'; do
	GLASSLD_OPTIONS=--image=new.bin with_glassld sh -c "$link -T t.ld a.o -o new.elf"
	[[ $(od -An -tx1 new.bin) == " 4e f9 00 00 04 00" ]] && rm new.bin || fail "glassld did not do the link"
done
