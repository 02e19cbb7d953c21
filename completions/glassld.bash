# shellcheck shell=bash
# Bash completion for glassld, elfdump and with-glassld. The options are read from
# the program's --help each time, so they cannot go stale.

_glassld() {
	# shellcheck disable=SC2034 # _init_completion sets them all.
	local cur prev words cword split options
	_init_completion -s || return
	if [[ $split == true || $cur != -* ]]; then
		_filedir
		return
	fi
	options=$("$1" --help | grep '^ *-' | grep -oE -- ' --?[A-Za-z][A-Za-z0-9-]*=?')
	mapfile -t COMPREPLY < <(compgen -W "$options" -- "$cur")
	[[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -F _glassld glassld elfdump
complete -F _command with-glassld
