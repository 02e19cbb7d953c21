# Names with spaces, accents, control bytes and bytes that are not UTF-8 stay text, and so do sections of one name.
. "$HERE/inspect/words.bash"
asm odd <<'EOF'
	.section "P2 zi", "a", %progbits, unique, 1
	.ascii "first\0"
	.section "P2 zi", "a", %progbits, unique, 2
	.ascii "second\033[2J\0"
	.global "größe", plain_XY
"größe":
plain_XY: .word 0
EOF
poke odd.o "$(grep -abo _XY odd.o | cut -d : -f 1) + 1" '\033\377'
dump -a -p 'P2 zi' -x 'P2 zi' --lists odd.o
! grep -qa $'[\033\377]' new.log || fail "a control byte reached the output"
says 'größe' 'plain_\\x1b\\xff' ' first$' 'second\\x1b' '66697273 7400'
dump --json -sS -p 'P2 zi' odd.o
holds '{"größe", "plain_\\x1b\\xff"} <= {row["name"] for row in it["symbols"]} and len(it["string_dumps"]) == 2'
