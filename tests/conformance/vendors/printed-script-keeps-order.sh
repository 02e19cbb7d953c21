# A printed script that names a later object must not make GNU ld open that one first.
. "$HERE/vendors/words.bash"
start iar
c main <<<'int speed = 9600; int main(void) { return speed; }'
cat >object.icf <<'EOF'
define block CSTACK with alignment = 8, size = 1K { };
initialize by copy { rw };
place at address 0 { section .intvec };
place in [from 0 size 64K] { ro };
place in [from 0x20000000 size 4K] { rw, block CSTACK };
place in [from 0x20008000 size 4K] { rw object main.o };
EOF
converts object.icf start.o main.o
holds '{speed} == 0x20008000' '{__iar_program_start} < {main}'
