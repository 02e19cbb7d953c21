# However early a link stops, the record, the page and the map are written, with the error in them.
. "$HERE/explain/reports.bash"
specimen
asm b <<<'.word absent; .bss; .space 70000'
stops_at() {
	rm -f link.*
	refused "${@:3}" "${REPORTS[@]}" -t -y _start --print-gc-sections --print-memory-usage
	recorded "$1"
	record_has "link['failed'] and '$2' in messages[0]['text']"
}
tiny=(-T "$HERE/board/tiny.ld")
echo 'SECTIONS { .text : { *(.text) ' >unfinished.ld
head -c 300 a.o >short.o
lib libshort.a a.o && truncate -s 400 libshort.a
stops_at started '' -T unfinished.ld a.o
stops_at started nowhere.o "${tiny[@]}" b.o nowhere.o
stops_at started short.o "${tiny[@]}" a.o short.o
stops_at started libshort.a "${tiny[@]}" libshort.a
echo 'SECTIONS { .text : { *(.text) } }' >few.ld
stops_at resolved orphan -T few.ld a.o --orphan-handling=error
echo 'SECTIONS { .text : { *(.text) } ASSERT(0, "too bad") }' >assert.ld
stops_at laid-out 'too bad' -T assert.ld a.o
grep -Eq '0x00000000 +ASSERT' link.map || fail "the map does not show the assertion that failed"
echo 'SECTIONS { .text : { *(.text) . += size + 1; } size = SIZEOF(.text); }' >restless.ld
stops_at collected 'does not settle' -T restless.ld a.o
stops_at relocated '' "${tiny[@]}" a.o b.o
record_has "named(regions, 'RAM')['used'] > 65536" "relocations[-1]['outcome'] == 'undefined'"

refused "${tiny[@]}" a.o --json=no/such/folder.json
says 'cannot write no/such/folder.json'
