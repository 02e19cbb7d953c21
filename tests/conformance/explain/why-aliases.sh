# A function with two names goes by the one that the program uses.
. "$HERE/explain/words.bash"
firmware
c text "${SPLIT[@]}" <<<'int level; int show(void) { return level; } int ishow(void) __attribute__((alias("show")));'
c main "${SPLIT[@]}" <<<'int show(void); int main(void) { return show(); }'
accepted -T starter.ld startup.o main.o text.o --gc-sections --why=level
says 'used by +show in text\.o'
lacks ishow
