# glassld-checks(7) has an entry for each name that src/linker/check gives a message, and for none that is not in use.
top=$HERE/../..
check=$top/src/linker/check
sed -nE 's/^\*([a-z0-9-]+)\*$/\1/p' "$top/man/glassld-checks.7.scd" | sort >documented
{
	grep -h -A 1 -e '->name =$' "$check"/*.c
	grep -hE -e '->name = |^#define ENTRY_CHECK|", check_' "$check"/*.[ch]
	grep -hoE '"[a-z]+-[a-z-]+",' "$check/known_names.c"
} | grep -oE '"[a-z0-9-]+"' | tr -d '"' | sort -u >used
(($(wc -l <used) > 50)) || fail "found too few names in the source"
[[ -z $(comm -13 documented used) ]] || fail "not in the manual:" "$(comm -13 documented used)"
while read -r name; do
	grep -rqF "\"$name\"" "$top/src" || fail "in the manual, but not in the source: $name"
done <documented
