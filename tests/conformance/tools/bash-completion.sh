# Completion offers the options that --help lists, and otherwise files.
. "$HERE/tools/words.bash"
. /usr/share/bash-completion/bash_completion
. "$HERE/../../completions/glassld.bash"
PATH=$BIN:$PATH
touch main.o

# offers WORD...: what Tab offers after these words, split as bash splits them, becomes new.log.
offers() {
	COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$*
	COMP_LINE=${COMP_LINE/ = /=} COMP_POINT=${#COMP_LINE}
	_glassld "$1" 2>/dev/null # compopt complains outside a terminal.
	printf '%s\n' "${COMPREPLY[@]}" >new.log
}
offers glassld --gc; says '^--gc-sections$'
offers glassld --wh; says '^--why=$' '^--whole-archive$'
offers glassld --json = ma; says '^main.o$'
offers glassld ma; says '^main.o$'
offers elfdump --v; says '^--vectors$'
