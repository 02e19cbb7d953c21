# A map of a newlib-nano program holds what tools read from GNU's: members, discards, regions, addresses.
. "$HERE/explain/words.bash"
board_startup
c main "${SPLIT[@]}" -fcommon <<'EOF'
#include <stdio.h>
int tentative[5], initialised_variable_with_a_long_name = 3;
int never_called(void) { return 1; }
int main(void) { return printf("%d\n", tentative[0] + initialised_variable_with_a_long_name); }
EOF
same_map gcc -nostartfiles --specs=nano.specs --specs=nosys.specs -T "$HERE/board/board.ld" startup.o main.o -Wl,--gc-sections
