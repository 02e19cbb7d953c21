# The compiler is told to keep no more for --wrap than GNU ld tells it: what it keeps is in the image.
c main -O2 -flto <<<'int used(int); volatile int sink; void _start(void) { sink = used(sink); }'
c real -O2 -flto <<<'int used(int x) { return x * 3; } int replaced(int x) { return x * 5; }'
c wrappers -O2 -flto <<'EOF'
int __real_used(int);
int __wrap_used(int x) { return __real_used(x) + 1; }
int __wrap_replaced(int x) { return x * 7; }
int __wrap_absent(int x) { return x * 9; }
int __wrap_never_wrapped(int x) { return x * 11; }
EOF
same gcc -O2 -flto -nostdlib main.o real.o wrappers.o -Wl,--wrap=used,--wrap=replaced,--wrap=absent
