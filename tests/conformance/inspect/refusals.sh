# A wrong command line, or a view that does not suit the file, is refused with the reason.
. "$HERE/inspect/words.bash"
sample
refuses 'unknown option --bogus' --bogus gnu.elf
refuses 'unknown option -Z' -Z gnu.elf
refuses '-x must be followed by its SECTION' gnu.elf -x
refuses '--nm takes no value' --nm=1 gnu.elf
refuses 'no file'
refuses 'cannot open missing.o' missing.o main.o
has main.o .text.main
refuses 'main.o: --stack needs a linked program' --stack main.o
lib libthree.a startup.o main.o delay.o
refuses 'libthree.a.*--memory needs a linked program.*library' --memory libthree.a
[[ $(wc -l <errors.log) == 1 ]] || fail "a library should be refused once" "$(cat errors.log)"
refuses 'gnu.elf: --against needs an object' --against=gnu.elf gnu.elf
refuses 'main.o: --against needs a linked program' --against=main.o main.o
refuses 'libboard.a: it is a library' --against=libboard.a main.o
refuses 'one program' --against=gnu.elf --against=gnu.elf main.o
refuses 'no section .nothing' -x .nothing gnu.elf
refuses 'no function nothing' --disassemble=nothing gnu.elf
refuses '--at=12z is neither' --at=12z gnu.elf
exits 2 --diff gnu.elf
exits 2 --diff gnu.elf main.o
: >empty.o
refuses 'empty.o: the file is empty' empty.o
printf '\367ORC....' >keil.o
refuses 'keil.o: .*Keil' keil.o
"$ELFDUMP" -a gnu.elf >/dev/full 2>errors.log && fail "a full disk went unnoticed"
grep -q 'cannot write' errors.log || fail "a full disk got no message"
