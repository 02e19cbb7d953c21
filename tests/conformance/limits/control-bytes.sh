# A name can hold bytes that would drive the terminal. Every report shows them as text.
e=$'\e[2J'
asm a <<END
.file "source$e.c"
.section ".text.$e", "ax"; .global _start; .thumb_func; _start: bl "wanted$e"; "local$e": nop
.section "orphan$e", "aw"; .word "scripted$e"
.section ".text.unused$e", "axG", %progbits, "group$e", comdat; .global "unused$e"; "unused$e": nop
END
asm b <<<".global \"wanted$e\"; .thumb_func; \"wanted$e\": nop"
mv a.o "a$e.o"
mv b.o "b$e.o"
lib "lib$e.a" "b$e.o"
cat >"script$e.ld" <<END
MEMORY { "rom$e" : ORIGIN = 0, LENGTH = 1K } /* $e */
SECTIONS { "text$e" : { "*$e.o"(".text.$e") *(.text*) "scripted$e" = .; } > "rom$e" }
ASSERT(1, "never$e")
END
reports=(-M --cref --print-memory-usage --print-gc-sections --print-script --verbose -t -t --stats
	-y "wanted$e" --explain --summary "--why=wanted$e" "--why=orphan$e" "--why=b$e.o" "--why=no$e"
	--json=- --orphan-handling=warn -T "script$e.ld" -e _start)
clean() { ! grep -a $'\e' new.log | head -n 8 | cat -v | grep . || fail "an escape byte was printed"; }

accepted "${reports[@]}" --gc-sections "a$e.o" "lib$e.a"
clean
says 'wanted\\x1b'
mv new.elf program.elf
refused "${reports[@]}" "lib$e.a" "a$e.o" "a$e.o" "-u$e" "--defsym=\"d$e\"=1"
clean
refused "${reports[@]}" "-l$e" "missing$e"
clean

elfdump=$(dirname "$LINKER")/elfdump
for json in '' --json; do
	{
		"$elfdump" $json program.elf "a$e.o" "lib$e.a"
		"$elfdump" $json -a --source --lists -p .strtab program.elf "a$e.o" "lib$e.a"
		"$elfdump" $json --vectors --memory --stack --at=0 "--at=wanted$e" program.elf
		"$elfdump" $json --against program.elf "a$e.o"
	} >new.log 2>&1
	clean
	says 'wanted'
done

# In a pipe these two print just what GNU's do, so they need a terminal.
NO_COLOR=1 script -qec "'$elfdump' --nm --size 'a$e.o'" /dev/null >new.log </dev/null
clean
says 'wanted\\x1b'
