# A chain through a section of several functions names the one that takes the next step.
. "$HERE/explain/words.bash"
firmware
c low "${SPLIT[@]}" <<<'void put(void) {}'
c stream <<<'void put(void); void reader(void) {} void writer(void) { put(); }'
c main "${SPLIT[@]}" <<<'void reader(void), writer(void); int main(void) { reader(); writer(); }'
lib libio.a stream.o low.o
link=(-T starter.ld startup.o main.o libio.a --gc-sections)
accepted "${link[@]}" --why=put
says '-> writer +called at main.c' '-> put +called in'
accepted "${link[@]}" --why=writer --why=main --why=libio.a
says 'shares +a section of' "(reader|writer)'s section" 'low.o \(for put\)'
accepted "${link[@]}" --why=SysTick_Handler
says '-> SysTick_Handler +used'
# Without -ffunction-sections, the calls inside a file are steps too.
c main -g <<'EOF'
void writer(void);
void bystander(void) {}
void inner(void) { writer(); }
void outer(void) { inner(); }
int main(void) { bystander(); outer(); }
EOF
accepted "${link[@]}" --why=put
says '-> outer +called at main.c:5' '-> inner +called at main.c:4' '-> writer +called at main.c:3'
lacks bystander
accepted "${link[@]}" --why=inner
in_order Reset_Handler main outer inner
lacks same
