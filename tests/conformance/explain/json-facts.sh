# The record is as docs/json.md says, is the same each time, and agrees with GNU ld's program.
. "$HERE/explain/reports.bash"
firmware
c delay "${SPLIT[@]}" <<<'int ticks = 5; __attribute__((section(".data.fast"))) int wait_ms(void) { return ticks; }'
c uart <<<'int uart_send(void) { return 0; }'
lib libboard.a delay.o uart.o
c main "${SPLIT[@]}" <<'END'
int wait_ms(void), missing(void) __attribute__((weak));
char odd = 1;
static int samples[100];
void SysTick_Handler(void) { samples[odd]++; }
int unused(void) { return 1; }
int main(void) { return wait_ms() + samples[odd] + missing(); }
END
link=(-T starter.ld startup.o main.o libboard.a --gc-sections -e Reset_Handler)
reference "${link[@]}"
accepted "${link[@]}" "${REPORTS[@]}"
recorded relocated
read -r call first second < <(instruction gnu.elf main '^bl')
record_has "named(symbols, 'samples')['address'] == $(at samples)" \
	"named(symbols, 'samples')['state'] == 'local'" \
	"named(symbols, 'main')['size'] == $(size_of main) and named(symbols, 'main')['source'] == 'main.c:6'" \
	"named(symbols, 'uart_send')['spare_member'] == 'uart.o' and libraries[0]['left_out'] == ['uart.o']" \
	"{row['state'] for row in symbols if row['name'] == 'SysTick_Handler'} == {'strong', 'beaten'}" \
	"named(files, 'libboard.a(delay.o)')['taken_for'] == named(symbols, 'wait_ms')['id']" \
	"named(sections, '.text.unused')['fate'] == 'unused'" \
	"sections[named(sections, '.data.ticks')['kept_by']]['name'] == '.data.fast'" \
	"named(sections, '.data.fast')['exclusive_ram'] == named(sections, '.data.fast')['size'] + 4" \
	"steps[named(sections, '.data.ticks')['step']]['line'] == $(line_of starter.ld '*(.data ')" \
	"named(outputs, '.data')['load_address'] == $(at _sidata)" \
	"named(regions, 'RAM')['used'] == $(at _ebss) - 0x20000000" \
	"[(row['before'], row['after'], row['veneer']) for row in relocations if row['address'] == $call] == [('fff7feff', '${first:2}${first:0:2}${second:2}${second:0:2}', 0)]" \
	"veneers[0]['address'] == $(at __wait_ms_veneer)" \
	"any(row['outcome'] == 'call-skipped' for row in relocations)"
mkdir first && mv link.{json,html,map} first/
accepted "${link[@]}" "${REPORTS[@]}"
for file in link.{json,html,map}; do cmp "first/$file" "$file" || fail "$file differs from one run to the next"; done
