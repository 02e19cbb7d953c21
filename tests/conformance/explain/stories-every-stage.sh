# Wherever a link stops, each explanation says what it can, and none crashes.
. "$HERE/explain/words.bash"
firmware
c main "${SPLIT[@]}" <<<'char big[70000]; int main(void) { return big[0]; }'
all=(--explain --summary --why={main,big,.text,main.o,RAM,0x20000010,nothing})
head -c 300 main.o >cut.o
echo 'SECTIONS {' >cut.ld
refused -T cut.ld startup.o main.o "${all[@]}"
has stopped
refused -T starter.ld startup.o main.o cut.o "${all[@]}"
rows <<<$'exports main\nstopped error\nmain function main.o'
refused -T starter.ld startup.o main.o --orphan-handling=error --gc-sections "${all[@]}"
rows <<<'link stopped before step'
refused -T starter.ld startup.o main.o "${all[@]}"
rows <<<$'does not fit RAM\nRAM too many\n70,000|0x11170 zeroed big'
accepted -r startup.o main.o "${all[@]}"
rows <<<'partial patches nothing'
c $'odd\e[2J' <<<'int tame __asm__("\"wild\033[2J\"") = 1;'
accepted -r $'odd\e[2J.o' "${all[@]}" $'--why=wild\e[2J'
says 'wild\\x1b'
! grep -q $'\e' new.log || fail "a control byte reached the terminal"
