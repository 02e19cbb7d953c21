# --help comes from the option table, and the man page describes just those options, in that order.
. "$HERE/inspect/words.bash"
dump --help
sed -nE 's/^  (-., |    )(--[a-z-]+).*/\1\2/p' new.log | tr -d ' ' >table.txt
(($(wc -l <table.txt) > 20)) || fail "--help lists too few options"
sed -nE 's/^(\*(-.)\*[^,]*(,) )?\*(--[a-z-]+)\*(\[?=_.*)?$/\2\3\4/p' "$HERE/../../man/elfdump.1.scd" >page.txt
diff table.txt page.txt || fail "--help (<) and the man page (>) differ"
dump --version
says '^elfdump .*[0-9]+\.[0-9]+'
