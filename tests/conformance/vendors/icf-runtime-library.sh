# The run-time library starts a program that has no start-up code, in flash or wholly in RAM.
. "$HERE/vendors/words.bash"
make -s -f "$HERE/../../runtime/Makefile" || exit 3
c main -O2 -ffunction-sections -fdata-sections <<'EOF'
static void call(int operation, const void *argument)
{
	register int r0 __asm__("r0") = operation;
	register const void *r1 __asm__("r1") = argument;
	__asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}
char text[] = "order: ..\n";
int count;
__attribute__((constructor)) static void second(void) { text[7 + count++] = 'b'; }
__attribute__((constructor(200))) static void first(void) { text[7 + count++] = 'a'; }
int __low_level_init(void) { count = text[0] = 99; return 1; }
void SVC_Handler(void) { call(4, text); }
int main(void) { __asm__ volatile("svc 0"); call(0x18, (void *)0x20026); }
EOF
script() {
	cat <<EOF
define memory mem with size = 4G;
define region ROM = mem:[from $1 size 16K];
define region RAM = mem:[from 0x20000000 size 32K];
define block CSTACK with alignment = 8, size = 1K { };
initialize by copy { readwrite };
place at address mem:0 { readonly section .intvec };
place in $2 { readonly };
place in RAM { readwrite };
place at end of RAM { block CSTACK };
EOF
}
for home in '0 ROM' '0 RAM' '0x20000100 ROM'; do
	script "${home% *}" "${home#* }" >t.icf
	converts t.icf --gc-sections main.o libiar.a
	holds '{__vector_table} == 0' '{CSTACK$$Limit} == 0x20008000'
	prints lm3s6965evb 'order: ab'
done

# All code may run from RAM, but for the code that copies it there.
script 0 ROM >flash.icf
everything='s/copy { readwrite }/copy { readonly, readwrite } except { section .intvec'
spoiled flash.icf dead.icf "$everything }/" main.o libiar.a
says "$(place dead.icf 8).*__iar_program_start.*except"
spoiled flash.icf dead.icf 's/copy { readwrite/&, object iar_cmain.o/' main.o libiar.a
says '__cmain.*except'
sed "$everything, object libiar.a, section .text.__low_level_init }/" flash.icf >t.icf
converts t.icf --gc-sections main.o libiar.a
holds '{main} >= 0x20000000' '{__cmain} < 0x4000'
prints lm3s6965evb 'order: ab'

# Built again for another core, it is for that core.
make -s -f "$HERE/../../runtime/Makefile" CPU='-mcpu=cortex-m0 -mthumb' || exit 3
[[ $("$TOOLS-readelf" -A libiar.a | grep -c 'Tag_CPU_arch: v6S-M') == 3 ]] || fail "libiar.a is stale"
