# shellcheck shell=bash
# Bash completion for glassld, elfdump and with-glassld. The options and their choices are read from
# the program's --help each time, so they cannot go stale.

_glassld() {
	# shellcheck disable=SC2034 # _init_completion sets them all.
	local cur prev words cword split choices
	_init_completion -s || return
	if [[ $split == true ]]; then # After "--check=", offer what "--check=warn|error|off" lists.
		choices=$("$1" --help | grep -oE -m 1 -- "$prev\[?=[a-z0-9-]+(\|[a-z0-9-]+)+" | sed 's/.*=//; y/|/ /')
	elif [[ $cur == -* ]]; then
		choices=$("$1" --help | grep '^ *-' | grep -oE -- '[ ,]--?[A-Za-z][A-Za-z0-9-]*=?' | tr -d ' ,')
	fi
	mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$cur")
	[[ ${choices-} ]] || _filedir
	[[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -F _glassld glassld elfdump
complete -F _command with-glassld
