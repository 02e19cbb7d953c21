# Firmware in the style of ST's start-up code, in assembly: correct, and with each usual mistake.
. "$HERE/mistakes/words.bash"
try_style st
