# IAR's and CodeWarrior's scripts are cited by their own lines, and ColdFire's bytes in its order.
. "$HERE/explain/words.bash"
cat >app.icf <<'EOF'
define memory mem with size = 4G;
define region ROM = mem:[from 0x08000000 size 64K];
define region RAM = mem:[from 0x20000000 size 16K];
define block CSTACK with alignment = 8, size = 1024 { };
place in ROM { readonly };
place in RAM { readwrite, block CSTACK };
EOF
c main "${SPLIT[@]}" <<<'int count; int main(void) { return count; }'
accepted -T app.icf main.o -e main --check=off --why=count --explain=layout --summary
says 'placed by +app.icf:6 +place in RAM' 'app.icf:5 +place in ROM \{ readonly \};' '1,024 stack'
coldfire
cat >app.lcf <<'EOF'
MEMORY { rom (RX) : ORIGIN = 0x1000, LENGTH = 0x1000 }
SECTIONS {
  .code : {
    *(.text)
  } > rom
}
EOF
asm cold <<<'.global start, far; start: jsr far; .space 10; far: rts'
accepted -T app.lcf cold.o -e start --check=off --why=far --explain
says 'placed by +app.lcf:4 +\*\(.text\)' 'R_68K_32' 'after +00001010'
