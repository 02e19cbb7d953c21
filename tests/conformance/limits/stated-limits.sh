# The limits of docs/limits.md: a link at the limit works, and one past it is refused by name.
# The unit tests of the script parsers hold theirs.
asm a <<<'.global _start, f0; _start: .word wanted; .weak wanted; .section .text.f, "ax"; f0: nop'
repeat() { seq "$1" | awk -v line="$2" '{ text = line; gsub("#", $1, text); gsub("<", $1 - 1, text); print text }'; }

: >empty
repeat 999 @empty >arguments
accepted a.o @arguments
refused a.o @arguments @empty
says 'more than 1000 response files'

repeat 32 --start-group >groups
accepted a.o @groups
refused a.o @groups --start-group
says 'nested more than 32 deep'

for level in {1..33}; do echo "INPUT(level$((level - 1)))" >"level$level"; done
mv a.o level0
accepted level32
refused level33
says 'too deeply'
mv level0 a.o

{ repeat 99 'PROVIDE(f# = f<);'; echo 'PROVIDE(wanted = f99);'; } >chain.ld
accepted a.o chain.ld --gc-sections
"$TOOLS-nm" new.elf | grep -q ' T f0$' || fail "the function at the end of the chain was removed"
{ repeat 101 'PROVIDE(f# = f<);'; echo 'PROVIDE(wanted = f101);'; } >chain.ld
refused a.o chain.ld
says 'chain of more than 100'
echo 'wanted = b; b = c; c = d; d = b;' >circle.ld
refused a.o circle.ld --gc-sections --require-defined=missing

echo 'SECTIONS { .text : { *(.text*) . += SIZEOF(.text); } }' >grows.ld
refused a.o -T grows.ld
says 'does not settle in 100 rounds'

echo 'SECTIONS { .text : { *(.text*) . = 1024M + 1; } }' >large.ld
refused a.o -T large.ld
says 'limit of 1 GiB'
echo 'SECTIONS { .text 0xfffffffc : { *(.text*) } }' >high.ld
refused a.o -T high.ld
says 'end of the 32-bit address space'

repeat 31990 '.section s#, "a"; .byte 1' | asm many
repeat 11 '.section t#, "a"; .byte 1' | asm more
accepted a.o many.o
refused a.o many.o more.o
says 'the limit is 32,000'

refused a.o -T /dev/zero
says '/dev/zero: File too large'
