# Code that is copied, a block of copied, cleared and untouched variables, gaps, and a section's bounds.
. "$HERE/vendors/words.bash"
start iar
c fast -O2 <<<'int twice(int x) { return 2 * x; }'
c main -O2 -ffunction-sections -fdata-sections <<'EOF'
void say(const char *);
int twice(int);
extern const int first[] __asm__("list$$Base"), limit[] __asm__("list$$Limit");
__attribute__((section("config"))) const int settings = 0x11223344;
__attribute__((section("list"))) const int items[] = {1, 2, 3};
__attribute__((section(".checksum"))) const int checksum = 7;
__attribute__((section(".noinit"))) unsigned survivor;
const char filler[0x500] = {1};
int copied = 21, cleared;
int main(void)
{
	int good = twice(copied) == 42 && !cleared && survivor == 0xa5a5a5a5;
	say(good && limit - first == 3 && first[0] == 1 ? "all in place\n" : "wrong\n");
}
EOF
cat >mixed.icf <<'EOF'
define memory mem with size = 4G;
define region Flash = mem:[from 0 size 64K];
define region Sram = mem:[from 0x20000000 size 8K];
define block CSTACK with alignment = 8, size = 1K { };
define block VARIABLES with alignment = 32, size = 2K { readwrite data, block CSTACK };
initialize by copy { readwrite, readonly code object fast.o };
do not initialize { section .noinit };
keep { section config, section list, section .rodata.filler, section .checksum };
place at address mem:0 { section .absent, readonly section .intvec };
place at address mem:0x400 { section .missing, section config };
place in Flash { readonly, last section .checksum };
place at end of Sram { block VARIABLES };
place in Sram { readwrite code };
EOF
for option in --no-gc-sections --gc-sections; do
	converts mixed.icf $option start.o main.o fast.o
	holds '{__vector_table} == 0' '{settings} == 0x400' '{main} < 0x400' '{items} > 0x400' '{checksum} > {__zero_table_end__}' \
		'{VARIABLES$$Base} == 0x20001800' '{VARIABLES$$Limit} == 0x20002000' '{twice} == 0x20000000'
	inside '{VARIABLES$$Base}' '{CSTACK$$Base}' copied cleared survivor
	prints lm3s6965evb 'all in place'
done
spoiled mixed.icf small.icf 's/size = 2K/size = 1K/' start.o main.o fast.o
says "$(place small.icf 5)" 'VARIABLES.*overflow'
spoiled mixed.icf clash.icf 's/mem:0x400/mem:0x10/' start.o main.o fast.o
says overlap
