# Sections that were removed, replaced, merged or changed since the link are each called so.
. "$HERE/inspect/words.bash"
firmware
program() {
	cat <<EOF
static int kept[2] = {1, 2};
int unused(void) { return 1; }
__attribute__((weak)) int hook(void) { return 2; }
int edited(int n) { return n + $1; }
const char *name(void) { return "merged"; }
int main(void) { return hook() + edited(kept[*name()]++); }
EOF
}
c main "${SPLIT[@]}" -funwind-tables < <(program 3)
c other "${SPLIT[@]}" <<<'static int kept[2] = {1, 2}; int hook(void) { return kept[kept[0]]++; } void __aeabi_unwind_cpp_pr0(void) {}'
reference -T starter.ld --gc-sections startup.o other.o main.o
c main "${SPLIT[@]}" -funwind-tables < <(program 4)
dump --against=gnu.elf main.o
says '\.text\.unused .* was removed' '\.text\.hook .* was replaced' 'edited is different' '\.rodata\.name.* no one place'
says "\.data\.kept .* is at $(hex "$(at _sdata) + 8")" '\.word "merged"'
dump --against=gnu.elf startup.o
says '<NMI_Handler\?> .* <Default_Handler>'

# In one section, the functions that did not change are still found.
c main -O1 -fno-inline < <(program 3)
reference -T starter.ld startup.o main.o
c main -O1 -fno-inline < <(program 4)
dump --against=gnu.elf main.o
says '\(edited, .* cannot be found' "is at $(at name)"
rows <<<"$(instruction gnu.elf main '^bl ') hook R_ARM_THM_CALL"

# Two source files of one name have equal statics. Neither may be shown at the other's address.
c twin <<<'__attribute__((used)) static int table[] = {1, 2, 3};'
cp twin.o second.o
reference -T starter.ld startup.o main.o twin.o second.o
dump --against=gnu.elf second.o
says '\.data .* cannot be found'
