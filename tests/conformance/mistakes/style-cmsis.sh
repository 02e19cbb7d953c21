# Firmware in the style of CMSIS's start-up code, with copy and zero tables: correct, and with each usual mistake.
. "$HERE/mistakes/words.bash"
try_style cmsis
