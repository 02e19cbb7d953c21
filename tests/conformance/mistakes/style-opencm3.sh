# Firmware in the style of libopencm3's start-up code, in C: correct, and with each usual mistake.
. "$HERE/mistakes/words.bash"
try_style opencm3
