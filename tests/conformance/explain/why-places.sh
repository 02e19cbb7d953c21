# Sections, files, members, libraries, regions, and addresses that no function or variable owns.
. "$HERE/explain/words.bash"
firmware
change starter.ld 's|^\tPROVIDE(end.*|.stack : { . += 512; } > RAM /DISCARD/ : { *(.junk) }|'
c crc "${SPLIT[@]}" <<<'int checksum(int x) { return x; } int idle(void) { return 1; }'
c spi <<<'int spi_open(void) { return 0; }'
lib libnet.a crc.o spi.o
c main "${SPLIT[@]}" <<'EOF'
int checksum(int), speed = 9600;
__attribute__((section(".junk"))) int junk = 1;
__attribute__((section(".gains"))) const int gains[3] = {1};
int main(void) { return checksum(gains[speed]); }
EOF
link=(-T starter.ld startup.o main.o libnet.a --gc-sections -u junk)
reference "${link[@]}"
ask() { accepted "${link[@]}" "--why=$1"; rows "${3:-1}" <<<"$2"; }
ask .text.checksum "input section $(at checksum) crc.o"
ask 'crc.o(.text.idle)' 'removed unused'
ask .data "output section $(at _sdata) stored $(at _sidata) main.o" 4
ask .gains 'orphan after'
ask junk "discarded $(line_of starter.ld DISCARD)"
ask 'libnet.a(crc.o)' $'main.o needs checksum\nlinked checksum\nremoved idle'
ask spi.o $'spi.o left library\ndefines spi_open'
ask libnet.a $'taken crc.o checksum\nleft out spi.o'
ask RAM $'512 stack\n4 data speed main.o'
ask "$(at _sidata)" 'stored copy speed'
ask "$(printf %08x $(($(at _ebss) + 9)))" "stack 512 $(at _ebss)"
ask 0x2000f000 'nothing free RAM'
ask 0x40000000 'no region'
ask 0x100000000 '32 bits'
