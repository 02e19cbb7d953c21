# Options that want, keep, tolerate or list symbols.
asm a <<'EOF'
.global _start; _start: .word 1; inner: .word 2
.section .text.init, "ax"; .global _init; _init: .word 3
.section .text.other, "ax"; .global other; other: .word 4
.section .text.secret, "ax"; .global secret; .hidden secret; secret: .word 5
.comm pool, 4, 4
EOF
asm b <<<'.word missing; .comm pool, 8, 4'
T=$HERE/board/tiny.ld
same -T "$T" a.o --gc-sections
same -T "$T" a.o --gc-sections -init other
same -T "$T" a.o --gc-sections --require-defined=secret
refused -T "$T" a.o --require-defined=absent
says absent
same -T "$T" a.o b.o --ignore-unresolved-symbol=missing --warn-common
says 'common.*pool'
same -T "$T" a.o b.o --warn-unresolved-symbols
says 'warning.*missing'
same -T "$T" a.o b.o --noinhibit-exec
same -T "$T" a.o b.o -z undefs
printf 'other\r\ninner\r\n' >kept.txt
accepted -T "$T" a.o --retain-symbols-file=kept.txt
[[ $(arm-none-eabi-nm -j new.elf | xargs) == 'inner other' ]] || fail "wanted only the listed symbols"
accepted -T "$T" a.o --gc-sections --gc-keep-exported
[[ $(arm-none-eabi-nm -j new.elf | grep -Ex 'other|secret') == other ]] || fail "wanted the visible symbol alone"
