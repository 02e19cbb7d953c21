# --help comes from the option table. The man page describes just those options, in that order, and
# every option that GNU ld lists is in the table: supported, accepted or refused by name.
spellings() { grep -Eo '(^|, )-[-A-Za-z0-9_()]+' | tr -d ', '; }
"$LINKER" --help | sed -nE 's/^  (-.*)/\1/p' | sed 's/  .*//' | spellings >table.txt
(($(wc -l <table.txt) > 200)) || fail "--help lists too few options"
grep '^\*-' "$HERE/../../man/glassld.1.scd" | tr -d '*\134' | spellings >page.txt
diff table.txt page.txt || fail "--help (<) and the man page (>) differ"

# GNU ld's list has a few that are written with a placeholder: -z keywords, and --[no-]fix-...
arm-none-eabi-ld --help | sed -nE 's/^  (-.*)/\1/p' | sed -E 's/  .*//; s/\[no-\]//; s/ [^,]*,/,/g' | spellings | sed 's/^--/-/' | sort -u >gnu.txt
sed 's/^--/-/' table.txt | sort -u | comm -23 gnu.txt - >missing.txt
[[ ! -s missing.txt ]] || fail "not in the option table:" "$(cat missing.txt)"

for option in --version -v -V; do
	"$LINKER" $option >new.log || fail "$option failed"
	says '^glassld .*GNU'
done
says armelf m68kelf
[[ $("$LINKER" --print-output-format) == elf32-littlearm ]] || fail "wrong output format"
[[ $("$LINKER" --sysroot=/board --print-sysroot) == /board ]] || fail "wrong sysroot"
