# shellcheck shell=bash
# Words for the cases about build systems, other compilers and the debugger.
. "$HERE/explain/words.bash"
BIN=$(dirname "$LINKER")
SAMPLES=$HERE/../../samples

# project: the starter firmware's sources and script.
project() { cp "$HERE"/starter/{startup.c,main.c,starter.ld} .; }

# quietly COMMAND...: a step that does not involve the candidate.
quietly() { "$@" >step.log 2>&1 || { cat step.log; exit 3; }; }

# relinks PROGRAM COMMAND...: under the wrapper the command makes PROGRAM with glassld, and without it
# with GNU ld. The two are the same, and ours boots.
relinks() {
	rm -f "$1" new.hex
	GLASSLD_OPTIONS=--image=$PWD/new.hex with_glassld "${@:2}"
	[[ -s new.hex ]] || fail "glassld did not do the link" "$(head -n 8 new.log)"
	mv "$1" new.elf
	quietly "${@:2}"
	mv "$1" gnu.elf
	"$HERE/compare" gnu.elf new.elf "$LEVEL" || exit 1
	prints lm3s6965evb 'main succeeded'
}
