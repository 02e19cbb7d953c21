# A long option may have one dash or be cut short, and what cannot change a static link is accepted.
specimen
T=$HERE/board/tiny.ld
same -script "$T" a.o -gc-sec --ent _start --undef=spare -no-warn-rwx --whole-a --no-whole-a
same -T"$T" a.o -e_start -uspare -Bstatic -O1 --hash-style=gnu --as-needed --no-warn-execstack --relax -z now -z relro \
	-z noexecstack -z max-page-size=256 -z common-page-size=16 --vfp11-denorm-fix=none -m armelf -EL --no-undefined
same -T "$T" --push-state --whole-archive --pop-state -\( a.o -\) -R . -nostdlib --eh-frame-hdr
echo '{ local: *; };' >hide.map
same -T "$T" a.o --version-script=hide.map
accepted -T "$T" --start-group a.o
says 'missing --end-group'
accepted -T "$T" a.o --start-group --fatal-warnings -w
silent
for option in -shared -pie --audit=v --fix-stm32l4xx-629360 --split-by-file '-z unique-symbol' --gc-section-s \
	--end-group --pop-state --sort-section=size -Ttext=zz --section-start=.text --explain=all '-z max-page-size=3' \
	'-b coff' '-m elf_i386' '-m m68kelf' -EB --build-id=0x123 --unresolved-symbols=some --be8; do
	read -ra words <<<"$option"
	refused -T "$T" a.o "${words[@]}"
done
refused -T "$T" a.o --gc-sectoins
says 'did you mean --gc-sections'
refused -T "$T"
says 'no input files'
"$LINKER" a.o -T 2>new.log && fail "accepted an option without its argument"
says 'requires an argument'
