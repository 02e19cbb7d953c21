# The story goes on through the compiler: what it replaced, and what it made disappear.
. "$HERE/explain/words.bash"
firmware
c helper -O2 -flto <<<'int twice(int x) { return 2 * x; }'
c main -O2 -flto <<<'int twice(int); volatile int input; int main(void) { return twice(input); }'
accepted gcc -O2 -flto -nostdlib -T starter.ld startup.o main.o helper.o -Wl,--explain=resolve,--why=twice,--why=main
rows <<<$'helper.o flto\nhides twice\nreplaces main main.o\ntwice inlined\nmain.o compiler'
# What the compiler only made static is still in the program.
accepted gcc -O2 -flto -nostdlib -T starter.ld startup.o main.o helper.o -Wl,--why=input
rows <<<$'input static RAM\nmain.o compiler'
lacks not
# The record does not hold the compiler's temporary paths, so two runs give the same one.
for run in 1 2; do accepted gcc -O2 -flto -nostdlib -T starter.ld startup.o main.o helper.o -Wl,--json=$run.json; done
agree 1.json 2.json
