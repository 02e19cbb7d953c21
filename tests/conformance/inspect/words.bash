# shellcheck shell=bash
# Words for the cases about elfdump. GNU ld links every input, so the cases judge elfdump alone.
. "$HERE/explain/words.bash"
ELFDUMP=${ELFDUMP:-$(dirname "$LINKER")/elfdump}

# dump ARGS: elfdump succeeds; its standard output becomes new.log. exits STATUS ARGS: it ends so.
dump() { exits 0 "$@"; }
exits() {
	timeout 60 "$ELFDUMP" "${@:2}" >new.log 2>errors.log
	local status=$?
	((status == $1)) || fail "elfdump ${*:2}: wanted exit status $1, got $status" "$(head -n 8 errors.log)"
}

# sample: a small program in gnu.elf, from startup.o, main.o and libboard.a(delay.o).
sample() {
	firmware
	c delay "${SPLIT[@]}" <<<'volatile int ticks; void wait_ms(int n) { while (ticks < n) continue; }'
	lib libboard.a delay.o
	c main "${SPLIT[@]}" <<'END'
void wait_ms(int);
static int presses;
int speed = 9600, pattern[75] = {1, 2, 3};
char frame[3000];
const char font[1900] = {1};
void UART0_IRQHandler(void) { frame[presses++] = font[speed]; }
int main(void)
{
	wait_ms(speed);
	return pattern[presses];
}
END
	reference -T starter.ld startup.o main.o libboard.a
}

# newlib gcc|g++ ARGS: links a program with the C library into gnu.elf.
newlib() {
	board_startup
	reference "$1" -nostartfiles --specs=nosys.specs -T "$HERE/board/board.ld" startup.o "${@:2}" -Wl,--gc-sections
}

# as_gnu nm|size FILE...: elfdump prints the same bytes as that tool.
as_gnu() { dump "--$1" "${@:2}"; agree <("arm-none-eabi-$1" "${@:2}" 2>/dev/null) new.log; }

# These print readelf's facts as rows.
elf() { arm-none-eabi-readelf -W "$@"; }
section_rows() { elf -S "$1" | sed -nE 's/^ *\[ *[1-9][0-9]*\] //p' | awk '{ print $1, "0x" $3, "0x" $4, "0x" $5 }'; }
segment_rows() { elf -l "$1" | awk '$2 ~ /^0x/ { print $2, $3, $4, $5, $6 }'; }
symbol_rows() {
	elf -s "$1" | awk '$4 ~ /FUNC|OBJECT/ && $7 != "UND" {
		print $8, "0x" $2 ($4 == "FUNC" ? "|0x" even($2) : ""), sprintf("0x%x", $3), $5 == "WEAK" ? "weak" : "" }
		function even(hex) { return substr(hex, 1, 7) substr("0022446688aaccee", index("0123456789abcdef", substr(hex, 8)), 1) }'
}
relocation_rows() { elf -r "$1" | awk '$3 ~ /^R_/ { print "0x" $1, $3, $5 }'; }

# code_rows ARGS: objdump's address and encoding of each instruction, its target if it branches, and each pool word.
code_rows() {
	arm-none-eabi-objdump -d "$@" | awk -F '\t' '$1 ~ /^ *[0-9a-f]+:$/ && $3 != "" && $3 !~ /^\.(short|byte)/ {
		gsub(/[ :]/, "", $1)
		extra = $3 == ".word" ? $3 : ""
		if ($3 ~ /^(b|cb)/ && match($4, /[0-9a-f]+ <.*>$/)) {
			split(substr($4, RSTART), target, / <|>/)
			extra = "0x" target[1] (target[2] ~ /\+/ ? "" : "|" target[2])
		}
		print "0x" $1, $2, extra }'
}

# disassembles FILE: -d shows all of that, and gives up on no instruction.
disassembles() {
	dump -d "$1"
	rows < <(code_rows "$1")
	! grep -Ei -m 3 '\.inst|[<(](undefined|unknown|invalid|bad)' new.log || fail "some instructions were not decoded"
}

# frames FUNCTION...: the sum of their stack frames, as gcc -fstack-usage gave them.
frames() { cat ./*.su | awk -F '\t' -v names=" $* " '{ sub(/.*:/, "", $1) } index(names, " " $1 " ") { sum += $2 } END { printf "0x%x", sum }'; }

# measured: links the C on standard input, with its frames in main.su, under a start-up that only calls main.
measured() {
	local flags=("${SPLIT[@]}" -fstack-usage "$@")
	firmware
	c main "${flags[@]}"
	c startup "${flags[@]}" <<'END'
extern char _estack[];
int main(void);
void Reset_Handler(void) { main(); for (;;) continue; }
void Default_Handler(void) { for (;;) continue; }
void SysTick_Handler(void) __attribute__((weak, alias("Default_Handler")));
__attribute__((section(".isr_vector"))) void *const vector_table[16] = {
	_estack, Reset_Handler, Default_Handler, Default_Handler, [15] = SysTick_Handler};
END
	reference -T starter.ld startup.o main.o
}

# refuses PATTERN ARGS: elfdump ends with status 1, and its message matches.
refuses() {
	exits 1 "${@:2}"
	grep -Eq -- "$1" errors.log || fail "elfdump ${*:2}: no message matches: $1" "$(head -n 8 errors.log)"
}

# holds CONDITION: the last output is JSON that meets this Python condition, about `it`, the first
# file's entry, or `whole`.
holds() {
	python3 -c 'import json, sys
whole = json.load(open("new.log", encoding="utf-8"))
it = (whole["files"] or [None])[0]
sys.exit(not eval(sys.argv[1]))' "$1" || fail "the JSON does not meet: $1" "$(head -n 30 new.log)"
}

# poke FILE OFFSET BYTES: overwrites part of a file; BYTES is for printf's %b.
poke() { printf %b "$3" | dd of="$1" bs=1 seek=$(($2)) conv=notrunc status=none; }

# as_written: assembles the Thumb instructions on standard input, and -d prints just those again.
as_written() {
	cat >written.txt
	asm written < <(echo '.syntax unified; .thumb'; cat written.txt)
	dump -d written.o
	agree written.txt <(awk -F '\t' 'NF > 2 { print $3 ($4 == "" ? "" : " " $4) }' new.log)
}
