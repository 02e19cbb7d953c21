# -mfloat-abi is missing from the link command, so gcc picks the wrong start files and libraries.
. "$HERE/starter/words.bash"
CPU=(-mcpu=cortex-m4 -mthumb)
c main -mfloat-abi=hard -mfpu=fpv4-sp-d16 <<<'float sinf(float); volatile float x; int main(void) { x = sinf(x); }'
refused gcc --specs=nosys.specs main.o -lm
says "error: main.o uses VFP.*, but the toolchain's crt[a-z]*\.o does not use"
refused gcc -nostartfiles -e main main.o -lm
says "error: the toolchain's libm\.a\([a-z_-]*sin\.o\) does not use VFP.*, but main.o uses"
