# The wrapper also stands in for the ColdFire linker, called by gcc or by name.
. "$HERE/tools/words.bash"
coldfire
asm a <<<'.global _start; _start: jmp _start'
echo 'SECTIONS { .text 0x400 : { *(.text) } }' >t.ld
for link in m68k-linux-gnu-ld 'm68k-linux-gnu-gcc -mcpu=52233 -nostdlib -static -Wl,--build-id=none'; do
	GLASSLD_OPTIONS=--why=_start with_glassld sh -c "$link -T t.ld a.o -o new.elf"
	has _start 0x400
done
