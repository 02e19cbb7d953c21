# Pools name their symbols and strings, objects name what is still to be patched, and lines are addr2line's.
. "$HERE/inspect/words.bash"
firmware
sed 's/$/\r/' >main.c <<'EOF'
void print(const char *);
int table[64];
static int hidden[4] = {1};
int unused(int n)
{
	for (int i = 0; i < 40; i++) print(n++ % 3 ? "a" : "b");
	return n;
}
int main(void)
{
	print("say \"hi\"\n");
	return table[50] + hidden[table[0]++]++;
}
EOF
compile main.c "${SPLIT[@]}" -gz
dump --source main.o
says 'bl.<print\?>.*R_ARM_THM_CALL' 'holds <table\?>' '\.word.<hidden\?>' '"say \\"hi\\"\\n"'
says '^main.c:11  print\("say .*\);$'

# With flash at 0, the lines and frames of the removed function lie over those of real code.
cp starter.ld.good starter.ld
change starter.ld 's/KEEP(\*(.isr_vector))/LONG(_estack) LONG(Reset_Handler)/'
reference -T starter.ld --gc-sections --compress-debug-sections=zlib main.o startup.o
dump --source --disassemble=main gnu.elf
says "holds $(at table) <table>" '"say \\"hi\\"\\n"' '^main.c:11 ' '^main.c:12 '
! grep -E '^main.c:[4-8] ' new.log || fail "a removed function's line is shown"

clang --target=thumbv7m-none-eabi -g -O1 -mexecute-only -c main.c || exit 3
dump --source --disassemble=main main.o
says '^main.c:11 ' 'movw.*R_ARM_THM_MOVW_ABS_NC <table\?>'
