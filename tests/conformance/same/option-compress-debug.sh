# Debug sections can be written compressed, and the older .zdebug inputs are read.
c a -O1 -g -gz=zlib-gnu <<<'#include <stdio.h>
int _start(FILE *file) { return file->_flags; }'
same -T "$HERE/board/tiny.ld" a.o --compress-debug-sections=zlib
arm-none-eabi-readelf -SW new.elf | grep -Eq '\.debug_info .* C ' || fail ".debug_info is not compressed"
[[ $(arm-none-eabi-addr2line -se new.elf 0x1000) == a.c:2 ]] || fail "the line is lost"
refused -T "$HERE/board/tiny.ld" a.o --compress-debug-sections=zstd
says zstd
