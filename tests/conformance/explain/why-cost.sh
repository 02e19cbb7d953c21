# A function costs what GNU ld's program loses when the one call to it is taken out.
. "$HERE/explain/words.bash"
firmware
cat >text.c <<'EOF'
#define SIZED(n) __asm__(".space " #n "; .balign 4");
int table[50] = {1};
void shared(void) { SIZED(400) }
void odd(int), even(int);
void odd(int n) { SIZED(200) even(table[n]); shared(); }
void even(int n) { SIZED(100) if (n) odd(n - 1); }
void feature(void) { SIZED(40) odd(3); even(2); }
void other(void) { shared(); }
EOF
c work "${SPLIT[@]}" <text.c
c main "${SPLIT[@]}" <<<'void other(void); int main(void) { other(); }'
link=(-T starter.ld startup.o main.o work.o --gc-sections --print-gc-sections)
reference "${link[@]}"
bytes=0
while read -r name size _; do
	grep -Fq "section '$name' in file 'work.o'" gnu.log && bytes=$((bytes + size))
done < <(arm-none-eabi-size -A work.o | grep -E '^\.(text|data)\.')
accepted "${link[@]::5}" -u feature --why=feature --why=shared
rows <<<"costs $(hex $bytes) flash 200 RAM 3 sections
costs nothing else"
