# Every candidate for a name is listed with its fate, and statics of one name each get an answer.
. "$HERE/explain/words.bash"
firmware
c timer "${SPLIT[@]}" <<<'static volatile int ticks; void SysTick_Handler(void) { ticks++; }'
c spare "${SPLIT[@]}" <<<'void SysTick_Handler(void) {}'
c main "${SPLIT[@]}" <<<'int main(void) { static volatile int ticks = 5; return ticks; }'
lib libspare.a spare.o
link=(-T starter.ld startup.o timer.o main.o libspare.a --gc-sections)
reference "${link[@]}"
accepted "${link[@]}" --why=SysTick_Handler
rows <<<$'startup.o weak loses\ntimer.o strong wins\nlibspare.a spare.o left'
in_order kept vector_table SysTick_Handler
accepted "${link[@]}" --why=ticks
rows <<<"ticks static timer.o $(at ticks)
ticks.0 static main.o $(at ticks.0)
stored $(at _sidata) FLASH"
accepted "${link[@]}" --why=SysTick_handler --why=_estack --why=end
rows <<<"nearest SysTick_Handler
_estack script $(at _estack)
offered provide $(line_of starter.ld 'PROVIDE(end')"
