# shellcheck shell=bash
# Words for the cases about explanations and reports. `facts` says how a fact is written.
. "$HERE/starter/words.bash"
export LC_ALL=C
SPLIT=(-O1 -g -fno-inline -ffunction-sections -fdata-sections)

# firmware: the starter's startup.o, and its script with flash at 0x08000000, so that no address
# can be mistaken for a count.
firmware() {
	cp "$HERE"/starter/{startup.c,starter.ld} .
	change starter.ld 's/ORIGIN = 0x00000000/ORIGIN = 0x08000000/'
	compile startup.c "${SPLIT[@]}"
}

# reference ARGS: GNU ld writes gnu.elf and gnu.map, from which a case takes the truth.
reference() { link_with gnu "$@" "$(map_option "$1" gnu.map)" || { cat gnu.log; exit 3; }; }
map_option() { if [[ $1 == gcc || $1 == g++ ]]; then echo "-Wl,-Map=$2"; else echo "-Map=$2"; fi; }

# The checks read new.log. Use them with <<< or < <(...): in a pipe they could not end the case.
facts() { "$HERE/explain/facts" "$@" new.log || { local status=$?; head -n 20 new.log; exit $status; }; }

# rows [N]: the facts on each line of standard input stand on one line, or within N lines.
rows() { facts near "${1:-1}"; }

# near FACT...: they stand within three lines. has FACT...: anywhere. in_order FACT...: in this order.
near() { rows 3 <<<"$*"; }
has() { rows < <(printf '%s\n' "$@"); }
in_order() { facts order <<<"$*"; }

# lacks FACT...: none of them appears.
lacks() {
	local fact
	for fact; do ! "$HERE/explain/facts" near 1 new.log <<<"$fact" 2>/dev/null || fail "should not mention $fact" "$(head -n 20 new.log)"; done
}

# json FILE: it is valid JSON; its keys and values become new.log.
json() { "$HERE/explain/facts" json "$1" >json.txt || exit 1; mv json.txt new.log; }

# at, size_of SYMBOL: its address and its size in gnu.elf. code ADDRESS: with or without the Thumb bit.
at() { arm-none-eabi-nm gnu.elf | awk -v name="$1" '$3 == name { print "0x" $1; exit }'; }
size_of() { arm-none-eabi-nm -S gnu.elf | awk -v name="$1" '$4 == name { print "0x" $2; exit }'; }
code() { printf '0x%x|0x%x' "$1" $(($1 | 1)); }
hex() { printf '0x%x' $(($1)); }

# line_of FILE TEXT: the number of the first line that holds TEXT.
line_of() { grep -nF -m 1 -- "$2" "$1" | cut -d : -f 1; }

# instruction FILE FUNCTION PATTERN: the address and encoding of the function's first line that matches.
instruction() {
	arm-none-eabi-objdump -z --disassemble="$2" "$1" |
		awk -F '\t' -v want="$3" '$3 " " $4 ~ want { gsub(/[ :]/, "", $1); print "0x" $1, $2; exit }'
}

# taken: each member that GNU ld extracted, in order, with the symbol that pulled it in.
taken() { "$HERE/explain/map-facts" gnu.map | sed -nE 's/^member [^(]*\(([^)]*)\) for .*\((.*)\)$/\1 \2/p'; }

# same_map ARGS: both linkers write a map, and tools would read the same from each.
same_map() {
	reference "$@"
	accepted "$@" "$(map_option "$1" new.map)"
	[[ -s new.map ]] || fail "no map was written"
	agree <("$HERE/explain/map-facts" gnu.map) <("$HERE/explain/map-facts" new.map)
}

# agree WANTED GOT: the two files are equal.
agree() { diff -a "$1" "$2" >diff.txt || fail "GNU (<) and the candidate (>) differ" "$(head -n 14 diff.txt)"; }

# same_image ihex|srec FILE: FILE puts the same bytes at the same addresses as gnu.elf.
same_image() {
	local bytes=(-O srec --srec-forceS3 --srec-len=1)
	arm-none-eabi-objcopy "${bytes[@]}" gnu.elf gnu.bytes || exit 3
	arm-none-eabi-objcopy -I "$1" "${bytes[@]}" "$2" new.bytes || fail "$2 is not in the format $1"
	agree <(grep ^S3 gnu.bytes | sort) <(grep ^S3 new.bytes | sort)
}

# same_binary FILE: FILE is what objcopy -O binary makes of gnu.elf.
same_binary() {
	arm-none-eabi-objcopy -O binary gnu.elf gnu.bin || exit 3
	cmp gnu.bin "$1" || fail "$1 is not objcopy's binary"
}

# with_glassld COMMAND...: runs it under the wrapper, found beside the linker or on PATH.
with_glassld() {
	local wrapper
	wrapper=$(PATH=$(dirname "$LINKER"):$PATH command -v with-glassld) || fail "with-glassld was not found"
	timeout 60 "$wrapper" "$@" >new.log 2>&1 || fail "with-glassld $* failed" "$(head -n 8 new.log)"
}
