# shellcheck shell=bash
# A few more words for the cases about other targets and script dialects.

# start NAME: assembles the start-up file NAME.s of this folder into start.o.
start() { asm start <"$HERE/vendors/$1.s"; }

# converts SCRIPT ARGS: the candidate links with SCRIPT, and GNU ld makes the same image from what
# --print-script prints.
converts() {
	accepted -T "$@"
	timeout 60 "$LINKER" --print-script -T "$@" -o printed.elf >printed.ld 2>printed.log ||
		fail "--print-script failed" "$(head -n 8 printed.log)"
	[[ -s new.elf && -s printed.ld ]] || fail "wanted a program and a printed script"
	link_with gnu -T printed.ld "${@:2}" || fail "GNU ld refuses the printed script" "$(head -n 8 gnu.log)"
	"$HERE/compare" gnu.elf new.elf image || exit 1
}

# symbol NAME: its value in the candidate's last program, or nothing.
symbol() { "$TOOLS-nm" new.elf | awk -v name="$1" '$3 == name { print "0x" $1; exit }'; }

# holds FACT...: each is true as shell arithmetic, where {name} stands for a symbol's value.
holds() {
	local fact sum name number
	for fact; do
		sum=$fact
		while [[ $sum =~ \{([^}]+)\} ]]; do
			name=${BASH_REMATCH[1]} number=$(symbol "${BASH_REMATCH[1]}")
			[[ $number ]] || fail "the program has no symbol $name"
			sum=${sum//"{$name}"/$number}
		done
		((sum)) || fail "not true: $fact" "that is:  $sum"
	done
}

# inside LOW HIGH NAME...: each symbol is at LOW or above, and below HIGH. The bounds may hold {name}.
inside() {
	local name
	for name in "${@:3}"; do holds "$1 <= {$name} && {$name} < $2"; done
}

# absent NAME...: the program has none of these symbols.
absent() {
	local name
	for name; do [[ -z $(symbol "$name") ]] || fail "the program should not have $name"; done
}

# flashed ADDRESS HEX: these bytes are loaded at ADDRESS.
flashed() {
	local want=${2// /} got
	"$TOOLS-objcopy" -O srec new.elf new.srec
	got=$("$TOOLS-objdump" -s --start-address=$(($1)) --stop-address=$(($1 + ${#want} / 2)) new.srec |
		sed -nE 's/^ [0-9a-f]+ (.{35}).*/\1/p' | tr -d ' \n')
	[[ $got == "$want" ]] || fail "at $1 wanted $want, got ${got:-nothing}"
}

# spoiled GOOD BAD SED_SCRIPT ARGS: BAD is the script GOOD with one edit, and the candidate refuses it.
spoiled() {
	sed "$3" "$1" >"$2"
	! cmp -s "$1" "$2" || { echo "the edit changed nothing in $1"; exit 3; }
	refused -T "$2" "${@:4}"
}

# place FILE LINES: a pattern for `says` that matches FILE:LINE. LINES is a pattern too, such as 4|5.
place() { printf '%s:(%s)\\b' "$1" "$2"; }
