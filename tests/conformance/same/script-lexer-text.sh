# A byte-order mark, CRLF, tabs, comments anywhere, non-ASCII bytes in comments and a missing last newline are accepted.
specimen
printf '%b\r\n' '\xef\xbb\xbf/** \xc2\xa9 caf\xe9 " { * / **/' '# a line comment' 'ENTRY(/* in */_start)' \
	'MEMORY' '{' '\tROM (rx) /* here */ : ORIGIN = 0x400, /* and' 'here */ LENGTH = 1K' '}' \
	'SECTIONS' '{' '\t.text' '\t:' '\t{ *(.text /* .rodata */ .data) /* *(.bss) */' '\t\tmark = . /* c */ + 1;' '\t}' '\t> ROM' \
	'\t.rodata : { * (.rodata) } > ROM' >t.ld
printf '}' >>t.ld
same -T t.ld a.o
