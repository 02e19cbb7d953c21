# A Makefile may link through gcc or g++, by name or by full path, or call the linker itself.
. "$HERE/tools/words.bash"
starter
printf 'firmware.elf:\n\t$(LINK) -T starter.ld startup.o main.o -o $@\n' >Makefile
for link in arm-none-eabi-ld arm-none-eabi-ld.bfd; do
	relinks firmware.elf make "LINK=$link"
done
for link in arm-none-eabi-gcc "$(type -P arm-none-eabi-g++)" 'arm-none-eabi-gcc -fuse-ld=bfd'; do
	relinks firmware.elf make "LINK=$link ${CPU[*]} -nostdlib"
done
