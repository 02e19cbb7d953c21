# A gap is chosen by the size that --gc-sections leaves, and what `keep` saves counts.
. "$HERE/vendors/words.bash"
start iar
c main -O2 -fdata-sections <<'EOF'
void say(const char *);
char used[3000], unused[4000];
int main(void) { say(used[9] ? "wrong\n" : "it fits\n"); }
EOF
cat >banks.icf <<'EOF'
define region Flash = [from 0 size 64K];
define region Sram = [from 0x20000000 size 4K] | [from 0x20008000 size 8K];
define block CSTACK with alignment = 8, size = 6K { };
initialize by copy { rw };
place at address 0 { section .intvec };
place in Flash { ro };
place in Sram { rw, block CSTACK };
EOF
converts banks.icf --gc-sections start.o main.o
holds '{used} == 0x20000000' '{CSTACK$$Base} == 0x20008000'
prints lm3s6965evb 'it fits'

sed 's/size = 6K/size = 1K/; $a keep { section .bss.unused };' banks.icf >kept.icf
converts kept.icf --gc-sections start.o main.o
inside 0x20008000 0x2000a000 used unused
