# Scripts and response files give the same program however an editor saved them, and wherever.
specimen
cat >plain.ld <<'END'
/* Größe */
MEMORY { ROM : ORIGIN = 0, LENGTH = 1K
         RAM : ORIGIN = 0x20000000, LENGTH = 1K }
SECTIONS { .text : { *(.text .rodata) } > ROM
           .data : { *(.data .bss) } > RAM AT> ROM }
END
cat >plain.icf <<'END'
// Größe
define memory mem with size = 4G;
place in mem:[from 0 size 1K] { readonly }; // a comment ends with its line
place in mem:[from 0x20000000 size 1K] { readwrite };
END
cat >plain.lcf <<'END'
# Größe
MEMORY { rom (RX) : ORIGIN = 0, LENGTH = 0x400 } # a comment ends with its line
SECTIONS { .text : { *(.text) *(.rodata) *(.data) *(.bss) } > rom }
END
folder='Zoë (copy 2)/固件'
mkdir -p "$folder"
cp a.o "$folder"
savers=('sed s/$/\r/' 'tr \n \r' 'sed 1s/^/\xef\xbb\xbf/;s/$/\r/' 'iconv -f utf-8 -t utf-16')
for dialect in ld icf lcf; do
	accepted -T plain.$dialect a.o -e _start -s
	mv new.elf plain.elf
	for saver in "${savers[@]}"; do
		$saver <plain.$dialect >"$folder/saved.$dialect"
		printf -- '-T "%s"\n"%s"\n-e _start\n-s\n' "$folder/saved.$dialect" "$folder/a.o" |
			$saver >"$folder/arguments"
		accepted "@$folder/arguments"
		cmp plain.elf new.elf || fail "the program differs for .$dialect after: $saver"
	done
	iconv -f utf-8 -t cp1252 <plain.$dialect >ansi.$dialect
	accepted -T ansi.$dialect a.o -e _start -s
	cmp plain.elf new.elf || fail "the program differs for .$dialect in code page 1252"
done
