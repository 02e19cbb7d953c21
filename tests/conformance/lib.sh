# shellcheck shell=bash
# The words that a case is written in. `run` sources this file, then the case, in an empty folder.
# In every check, ARGS are the linker's arguments without -o; prefix them with `gcc` or `g++`
# to go through that compiler driver instead.
# $LINKER is the candidate's absolute path, and $HERE is this folder.
CPU=(-mcpu=cortex-m3 -mthumb) # a case may set its own
export TOOLS=arm-none-eabi    # the prefix of the GNU tools

# coldfire: from here on, the words below build, link, compare and boot for ColdFire.
coldfire() { TOOLS=m68k-linux-gnu CPU=(-mcpu=52233); }

fail() { printf '%s\n' "$@"; exit 1; }

# Inputs, with their text on standard input: `c main -O2` writes main.c and compiles main.o.
asm() { cat >"$1.s"; "$TOOLS-gcc" "${CPU[@]}" -c "$1.s" "${@:2}" || exit 3; }
c() { cat >"$1.c"; "$TOOLS-gcc" "${CPU[@]}" -c "$1.c" "${@:2}" || exit 3; }
cxx() { cat >"$1.cc"; "$TOOLS-g++" "${CPU[@]}" -c "$1.cc" "${@:2}" || exit 3; }
lib() { "$TOOLS-ar" rcs "$@" || exit 3; }

# specimen: a.o, with a little code, constants, data and zeroed data, of uneven sizes and alignments.
specimen() {
	asm a <<'END'
.text; .global _start; .thumb_func; _start: nop; nop; b _start
.section .rodata; .ascii "rod"
.data; .balign 4; .ascii "data."
.bss; .balign 8; .space 12
END
}

# board_startup: startup.o, which boots with board/board.ld and prints through semihosting.
board_startup() { c startup -Os -ffreestanding <"$HERE/board/startup.c"; }

# link_with gnu|new ARGS: writes gnu.elf or new.elf, and all that is printed to gnu.log or new.log.
link_with() {
	local side=$1
	shift
	rm -f "$side.elf"
	case $1 in
	gcc | g++) timeout 60 "$TOOLS-$1" "-B$SHIMS/$side/" "${CPU[@]}" "${@:2}" -o "$side.elf" ;;
	*) timeout 60 "$SHIMS/$side/ld" "$@" -o "$side.elf" ;;
	esac >"$side.log" 2>&1
}

# links ARGS: both linkers accept the link.
links() {
	link_with gnu "$@" || { cat gnu.log; exit 3; }
	link_with new "$@" || fail "the link failed" "$(head -n 8 new.log)"
}

# same ARGS: both accept it, and the two programs are the same.
same() { links "$@"; "$HERE/compare" gnu.elf new.elf "$LEVEL" || exit 1; }

# same_segments: the last two programs have the same loaded segments, file offsets and alignment aside.
same_segments() { [[ $LEVEL == image ]] || diff <(segments gnu.elf) <(segments new.elf) || fail "segments differ"; }
segments() { "$TOOLS-readelf" -lW "$1" | awk '$1 == "LOAD" { $2 = $NF = ""; print }'; }

# refused ARGS: the candidate exits with status 1 and leaves no output file.
refused() {
	local status=0
	link_with new "$@" || status=$?
	[[ $status == 1 && ! -e new.elf ]] || fail "wanted exit status 1 and no output, got $status" "$(head -n 8 new.log)"
}

# accepted ARGS: the candidate links, whatever GNU ld does.
accepted() { link_with new "$@" || fail "the link failed" "$(head -n 8 new.log)"; }

# says PATTERN...: each extended regular expression matches a line of the candidate's last messages.
says() {
	local pattern
	for pattern; do grep -Eqi -- "$pattern" new.log || fail "no message matches: $pattern" "$(head -n 12 new.log)"; done
}

# silent: the candidate's last link printed nothing.
silent() { [[ ! -s new.log ]] || fail "wanted no message" "$(head -n 8 new.log)"; }

# prints MACHINE TEXT: the candidate's last program, booted in QEMU, prints TEXT through semihosting.
prints() {
	timeout 10 "qemu-system-${TOOLS%%-*}" -M "$1" -nographic -semihosting -kernel new.elf </dev/null >run.log 2>&1
	grep -Fq -- "$2" run.log || fail "the program did not print: $2" "$(head -n 8 run.log)"
}
