# A syntax error, an unknown symbol, section or file, and a division by zero are refused, naming the place or the culprit.
specimen
try() { printf '%b\n' "$1" >bad.ld; refused -T bad.ld a.o; says "${@:2}"; }
try 'SECTIONS {\n  .text : { *(.text) }\n  x = (1 + ;\n}' 'bad\.ld:3'
try 'SECTIONS {\n  .text : { *(.text) }' 'bad\.ld'
try 'x = 1;\ny = no_such_symbol + 1;' no_such_symbol
try 'x = ADDR(.no_such_section);' no_such_section
try 'x = 1;\ny = 4 / (x - 1);' 'bad\.ld'
try 'INCLUDE no_such_file.ld' no_such_file
try 'x = 1; /* never closed' .
