# A program with iostream draws hundreds of members and thousands of COMDAT groups from libstdc++.
board_startup
cxx main -Os <<'EOF'
#include <iostream>
int main() { std::cout << "stream " << 42 << ' ' << 1.5 << std::endl; }
EOF
same g++ -nostartfiles --specs=nosys.specs -T "$HERE/board/board.ld" startup.o main.o -Wl,--gc-sections
prints mps2-an385 'stream 42 1.5'
