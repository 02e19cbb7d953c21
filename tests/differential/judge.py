"""Links a case with both linkers, and says how the results differ."""
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from cases import Case
from elf_reader import Linked

GNU_LD, OBJDUMP = "arm-none-eabi-ld", "arm-none-eabi-objdump"
SAME, BOTH_REFUSE = "the same", "both refuse"
VENEER_ORDER, GNU_FAILS = "only the order of veneers differs", "only GNU ld fails"
GNU_BREAKS = "GNU ld writes segments that do not hold its own layout"
AGREEMENTS = SAME, BOTH_REFUSE, VENEER_ORDER, GNU_FAILS, GNU_BREAKS


@dataclass
class Verdict:
    kind: str  # one of AGREEMENTS, or the first thing that differs
    detail: str = ""


def link(linker: str, case: Case, folder: Path, output: str) -> tuple[int, str]:
    """The exit status and the messages."""
    for arguments in case.commands(output):
        done = subprocess.run(
            [linker, *arguments], cwd=folder, stderr=subprocess.PIPE, text=True, timeout=60
        )
        if done.returncode:
            break
    return done.returncode, done.stderr


def disassembly(path: Path) -> list[str]:
    return subprocess.run([OBJDUMP, "-d", path], capture_output=True, text=True).stdout.split("\n")[
        2:
    ]


def difference(want: list[str], got: list[str]) -> str:
    lost, gained = Counter(want) - Counter(got), Counter(got) - Counter(want)
    if not lost and not gained:
        lost, gained = Counter(want), Counter(got)  # it is their order
    rows = [f"GNU ld   {row}" for row in lost][:8] + [f"glassld  {row}" for row in gained][:8]
    return "\n".join(rows)


def veneers(program: Linked) -> list[tuple[str, str]]:
    """The name and section of each, by address."""
    suffixes = "_veneer", "_from_thumb", "_from_arm"
    rows = sorted(program.symbols(), key=lambda row: row[1])
    return [(row[0], row[4]) for row in rows if row[0].endswith(suffixes)]


def compare(folder: Path) -> Verdict:
    want, got = Linked(folder / "gnu.elf"), Linked(folder / "new.elf")
    if any(flaw(want) > flaw(got) for flaw in (Linked.loads_twice, Linked.missed_sections)):
        return Verdict(GNU_BREAKS)
    want.unload_header(got)
    views = {
        "sections": Linked.sections,
        "entry": lambda program: [hex(program.entry)],
        "symbols": Linked.globals,
        "segments": Linked.load_segments,
        "image": Linked.image,
    }
    for name, view in views.items():
        if view(want) == view(got):
            continue
        theirs, ours = veneers(want), veneers(got)
        has_group = len({section for _, section in theirs}) < len(theirs)
        if name == "image" and has_group and sorted(theirs) == sorted(ours):
            return Verdict(VENEER_ORDER)
        return Verdict(name, difference(view(want), view(got)))
    # With the same bytes and symbols the text is the same too, so objdump is seldom needed.
    if want.symbols() != got.symbols() or want.code_order() != got.code_order():
        texts = disassembly(folder / "gnu.elf"), disassembly(folder / "new.elf")
        if texts[0] != texts[1]:
            return Verdict("disassembly", difference(*texts))
    return Verdict(SAME)


def judge(linker: str, case: Case, folder: Path) -> Verdict:
    for stale in folder.iterdir():
        stale.unlink()
    case.write(folder)
    gnu_status, gnu_messages = link(GNU_LD, case, folder, "gnu.elf")
    status, messages = link(linker, case, folder, "new.elf")
    if status not in (0, 1) or "Sanitizer" in messages or "runtime error" in messages:
        return Verdict("crash", messages)
    if gnu_status:
        return Verdict(BOTH_REFUSE if status else GNU_FAILS, gnu_messages)
    if any(words in gnu_messages for words in ("adjusted to", "allocated in segm", "not in segm")):
        return Verdict(GNU_BREAKS)
    return Verdict("refusal", messages) if status else compare(folder)
