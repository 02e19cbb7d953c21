# shellcheck shell=bash
# Words for the cases about the record and the map.
. "$HERE/explain/words.bash"

REPORTS=(--json=link.json --html=link.html -Map=link.map --cref)

# recorded STAGE: the last link, made with REPORTS, got that far, and all three files are sound.
recorded() {
	"$HERE/explain/check-record" link.json link.html || fail "the record is not as documented"
	grep -q '^Cross Reference Table' link.map || fail "the map is missing or cut short"
	record_has "link['stage'] == '$1'"
}

# record_has EXPRESSION...: each is true in Python. The tables of link.json are variables, and
# named(table, name) is the first row of that name.
record_has() {
	python3 - "$@" <<'END' || exit 1
import json, sys
record = json.load(open("link.json"))
record["named"] = lambda table, name: next(row for row in table if name in (row.get("name"), row.get("label")))
for expression in sys.argv[1:]:
    if not eval(expression, record):
        sys.exit(f"not true: {expression}")
END
}

# same_as_objcopy ARGS: each image of the link is, byte for byte, what objcopy makes of the program.
same_as_objcopy() {
	mkdir -p theirs
	accepted "$@" --image=new.bin --image=new.hex --image=new.srec
	local pair
	for pair in binary:bin ihex:hex srec:srec; do
		(cd theirs && "$TOOLS-objcopy" -O "${pair%:*}" ../new.elf "new.${pair#*:}") || exit 3
		cmp {theirs/,}"new.${pair#*:}" || fail "the ${pair%:*} image differs for: $*"
	done
}
