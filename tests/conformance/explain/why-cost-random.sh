# In a seeded random graph of calls, each cost equals what a plain search loses without that section.
. "$HERE/explain/words.bash"
python3 - <<'EOF' >wanted.txt || exit 3
import random

random.seed(7)
COUNT = 300
calls = [
    [min(COUNT - 1, max(0, n + random.randint(-6, 9))) for _ in range(random.randint(1, 3))] + [n + 1] * (n % 4 > 0)
    for n in range(COUNT - 1)
] + [[]]
calls[0] += range(1, COUNT, 60)


def reached(without):
    seen, todo = set(), [0]
    while todo:
        if (n := todo.pop()) != without and n not in seen:
            seen.add(n)
            todo += calls[n]
    return seen


with open("graph.txt", "w") as out:
    for n, targets in enumerate(calls):
        print(f'.section .text.f{n}, "ax"; .global f{n}; f{n}: .word 0', *(f", f{t}" for t in targets), file=out)
for n in sorted(reached(None)):
    print(f"f{n}", sum(4 + 4 * len(calls[m]) for m in reached(None) - reached(n)))
EOF
asm graph <graph.txt
mapfile -t questions < <(sed 's/^/--why=/; s/ .*//' wanted.txt)
((${#questions[@]} > 100)) || exit 3
accepted graph.o -e f0 --gc-sections --check=off "${questions[@]}"
agree wanted.txt <(tr -d ,: <new.log | awk '/^f/ { name = $1 } $1 == "costs" { print name, $2 }')
