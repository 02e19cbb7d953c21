# shellcheck shell=bash
# A few more words for the cases about files and limits.

# fails ARGS: the candidate, given no -o of ours, exits with status 1. `says` reads its messages.
fails() {
	local status=0
	timeout 60 "$SHIMS/new/ld" "$@" >new.log 2>&1 || status=$?
	[[ $status == 1 ]] || fail "wanted exit status 1, got $status from: $*" "$(head -n 8 new.log)"
}

# folder_holds FOLDER NAME...: just these files are in it, hidden ones included.
folder_holds() {
	local found
	found=$(find "$1" -mindepth 1 -printf '%P\n' | sort | xargs)
	[[ $found == "${*:2}" ]] || fail "wanted '${*:2}' in $1, found '$found'"
}

# large_specimen: a.o, with 3,000 functions and a debug section that is large enough to be streamed.
large_specimen() {
	{
		echo '.global _start; _start: nop'
		seq 3000 | sed 's/.*/.section .text.f&, "ax"; .global f&; f&: .word _start; .space 60/'
		echo '.section .debug_info; .word _start; .fill 600000, 1, 7'
	} | asm a
}
