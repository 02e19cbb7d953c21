# The wrapper says what is wrong with its own arguments, and when a compiler will not reach glassld.
. "$HERE/tools/words.bash"
ends() {
	"$BIN/with-glassld" "${@:2}" >new.log 2>&1
	(($? == $1)) || fail "wanted exit status $1" "$(cat new.log)"
}
ends 1; says 'no command'
ends 1 --explain make; says 'unknown option --explain' GLASSLD_OPTIONS
ends 127 no-such-command; says no-such-command
ends 0 --help; says '^Usage'
ends 0 --version; says glassld
ends 0 true; silent

mkdir other
printf '#!/bin/sh\necho /opt/future/bin/ld\n' >other/arm-none-eabi-gcc
chmod +x other/arm-none-eabi-gcc
PATH=$PWD/other:$PATH ends 0 true
says 'warning: arm-none-eabi-gcc will still run /opt/future/bin/ld'
