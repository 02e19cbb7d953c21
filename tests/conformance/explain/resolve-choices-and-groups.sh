# Each way in which two definitions meet has its own words, and so has a group's second round.
. "$HERE/explain/words.bash"
firmware
c first -fcommon <<<'int pool[9], level = 1, twice = 1, limit = 1; __attribute__((weak)) int hook = 1;
extern int maybe __attribute__((weak)); int ping(void); int main(void) { return ping() + maybe; }'
c second -fcommon <<<'int pool[2], level, twice = 2; __attribute__((weak)) int hook = 2;'
c ping <<<'int pong(void); int ping(void) { return pong(); }'
c pong <<<'int echo(void); int pong(void) { return echo(); }'
c echo <<<'int echo(void) { return 0; }'
lib libp.a ping.o echo.o
lib libq.a pong.o
refused -T starter.ld startup.o first.o second.o '-(' libp.a libq.a '-)' --defsym=limit=4 --explain=resolve
rows <<'EOF'
pool common merges larger first.o
level common loses strong first.o
hook weak loses earlier first.o
twice multiple first.o
limit script replaces first.o
not yet echo.o
maybe weak 0
EOF
in_order ping.o pong.o round echo.o
