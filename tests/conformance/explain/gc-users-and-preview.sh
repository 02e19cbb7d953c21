# Dead code that is called says by what, and a link without --gc-sections says what would go.
. "$HERE/explain/words.bash"
firmware
c main "${SPLIT[@]}" <<<'int helper(void) { return 1; } int old(void) { return helper() + 1; } int main(void) { return 0; }'
c plain <<<'int first(void) { return 1; } int second(void) { return 2; }'
accepted -T starter.ld startup.o main.o plain.o --gc-sections --explain=gc --why=helper
rows <<<$'.text.helper user .text.old\n.text first 1 more\nused old removed'
accepted -T starter.ld startup.o main.o plain.o --explain=gc --why=helper --why=main
rows <<<$'nothing removed 3 sections would\nno gc-sections would go'
in_order 'would keep' Reset_Handler main
