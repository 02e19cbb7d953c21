"""Random objects: sections of every kind, the symbols in them, and relocations between them."""
import struct
from dataclasses import dataclass

import elf_writer as elf
from dice import Dice
from elf_writer import (
    ABS32,
    GOT_BREL,
    GOT_PREL,
    PREL31,
    TLS_LE32,
    Object,
    Relocation,
    Section,
    Symbol,
)

# Each core's build attributes: Tag_CPU_arch, its profile, and the ARM and Thumb instruction sets.
CORES = {
    "v7-M": bytes([6, 10, 7, ord("M"), 9, 2]),
    "v6-M": bytes([6, 12, 7, ord("M"), 9, 1]),
    "v7-A": bytes([6, 10, 7, ord("A"), 8, 1, 9, 2]),
    "v4T": bytes([6, 2, 8, 1, 9, 1]),
}

# Names, flags and type; the number is how often the kind is drawn.
KINDS = [
    (9, ".text.a .text.b .text.c .text.startup .init .ramfunc .fast code", "ax", elf.PROGBITS),
    (5, ".rodata .rodata.a .rodata.b .vectors .table.1 .table.2 table", "a", elf.PROGBITS),
    (4, ".data.a .data.b .data.rel.ro .ccm .shared set", "aw", elf.PROGBITS),
    (4, ".bss.a .bss.b .noinit .heap .stack pool", "aw", elf.NOBITS),
    (2, ".rodata.str1 .rodata.str2 .strings", "aMS", elf.PROGBITS),
    (0.6, ".rodata.cst", "aM", elf.PROGBITS),
    (1, ".init_array .init_array.00100 .init_array.7 .fini_array", "aw", elf.INIT_ARRAY),
    (0.4, ".ctors .ctors.65435 .dtors", "aw", elf.PROGBITS),
    (0.6, ".tdata .tdata.a", "awT", elf.PROGBITS),
    (0.6, ".tbss .tbss.a", "awT", elf.NOBITS),
    (0.6, ".note.a .note.b", "a", elf.NOTE),
    (1, ".comment .debug_info .debug_ranges .info .note.GNU-stack", "", elf.PROGBITS),
    (0.3, ".ramcode .ramfunc", "awx", elf.PROGBITS),
    (0.3, ".shared .noinit .table.1", "a", elf.NOBITS),
    (0.3, ".noinit .heap .bss.c", "aw", elf.PROGBITS),
    (0.2, ".excluded", "ae", elf.PROGBITS),
    (0.4, ".gnu.linkonce.t.a .gnu.linkonce.t.b", "ax", elf.PROGBITS),
]

# Relocation types, each with the four bytes that it patches.
WORDS = [ABS32] * 6 + [3, 38, 41, PREL31, 0]  # REL32, TARGET1, TARGET2, NONE
THUMB_CALLS = [(10, "fff7feff")]
THUMB2_CALLS = THUMB_CALLS + [(30, "fff7febf"), (51, "3ff4feaf")]
THUMB2_MOVES = [(47, "40f20000"), (48, "c0f20400"), (49, "40f20800"), (50, "c0f20000")]
ARM_CALLS = [(28, "feffffeb"), (29, "feffffea"), (29, "feffff1b")]
ARM_MOVES = [(43, "000000e3"), (44, "040040e3"), (45, "080000e3"), (46, "000040e3")]
STRINGS = ["", "a", "red", "shared", "ed", "hello", "lo", "hello, world", "d", "world"]


def is_code(section: Section) -> bool:
    return "x" in section.flags


def is_thumb(section: Section) -> bool:
    return any(symbol.name == "$t" for symbol in section.symbols)


@dataclass
class Program:
    """The files of one link, and the names that a script or an option can use."""

    files: list[Object]
    symbols: list[str]
    wanted: list[str]  # used by the objects and defined by none of them
    uses_got: bool


class ObjectMaker:
    def __init__(self, dice: Dice, is_partial: bool):
        self.dice = dice
        self.core = dice.pick("v7-M", "v7-M", "v7-M", "v6-M", "v7-A", "v4T")
        self.count = 0
        self.functions: list[str] = []
        self.variables: list[str] = []
        self.thread_variables: list[str] = []
        # In a script, GNU ld gives a merged constant the address that it had before merging.
        self.unscriptable: set[str] = set()
        self.strong: set[str] = set()
        # The order of several COMMONs in a file, or several GOT slots, is GNU ld's hash table's.
        self.commons = ["common0"] if is_partial else ["common0", "common1", "shared0"]
        self.uses_got = dice.percent(8)

    def contents(self, section: Section) -> None:
        dice = self.dice
        if "S" in section.flags:
            section.entry_size, section.alignment = 1, dice.pick(1, 1, 4, 4, 8)
            for text in dice.choices(STRINGS, k=dice.randint(1, 4)):
                section.data += (
                    bytes(-len(section.data) % section.alignment) + text.encode() + b"\0"
                )
        elif "M" in section.flags:
            section.entry_size = section.alignment = dice.pick(4, 8)
            for _ in range(dice.randint(1, 3)):
                section.data += bytes([dice.randint(0, 2)]) * section.entry_size
        elif section.type == elf.NOTE:
            section.alignment = dice.pick(4, 4, 8)
            section.data = struct.pack("<3I4sQ", 4, 8, 77, b"abc", self.count)
        elif section.type == elf.INIT_ARRAY or "tors" in section.name[:6]:
            section.alignment, section.data = 4, bytes(4 * dice.randint(1, 2))
        elif is_code(section):
            thumb = self.core.endswith("M") or dice.percent(50)
            section.alignment = max(section.alignment, 2 if thumb else 4)
            move = bytes([self.count % 256]) + (b"\x20" if thumb else b"\0\xa0\xe3")
            section.data = move * dice.randint(1, 9)
            section.symbols.append(Symbol("$t" if thumb else "$a", binding=elf.LOCAL))
        elif section.name != ".note.GNU-stack":
            size = dice.pick(0, 1, 3, 4, 4, 6, 8, 12, 13, 20, 33, 5000 if dice.percent(10) else 2)
            section.data = bytes([self.count % 255 + 1]) * size

    def define(self, file: Object, section: Section) -> None:
        """Gives the section a symbol, often one whose name another file has too."""
        dice = self.dice
        prefix, kind, names = "v", dice.pick(elf.OBJECT, elf.OBJECT, elf.NOTYPE), self.variables
        if is_code(section):
            prefix, kind, names = "f", elf.FUNC, self.functions
        elif "T" in section.flags:
            prefix, kind, names = "t", elf.TLS, self.thread_variables
        name, binding = f"{prefix}{self.count}", dice.pick(*[elf.GLOBAL] * 4, elf.WEAK, elf.LOCAL)
        if section.group or "linkonce" in section.name:
            name, binding = prefix + "_" + (section.group or section.name[-1]), elf.WEAK
        elif kind != elf.TLS and dice.percent(20):
            name = ("hook" if is_code(section) else "shared") + dice.pick("0", "1")
            binding = elf.WEAK if name in self.strong or dice.percent(50) else elf.GLOBAL
        if name in file.exports():
            return
        value = is_thumb(section) if is_code(section) else dice.randrange(len(section.data) or 1)
        if "M" in section.flags:  # GNU ld makes nonsense of a symbol in the padding
            value = 0
        size, visibility = dice.pick(0, 2, 4), dice.pick(*[0] * 9, 2, 3)
        section.symbols.append(Symbol(name, int(value), size, binding, kind, visibility))
        if binding == elf.GLOBAL:
            self.strong.add(name)
        if binding != elf.LOCAL:
            names.append(name)
        if "M" in section.flags or kind == elf.TLS:
            self.unscriptable.add(name)

    def describe(self, file: Object, code: Section) -> None:
        """Adds an unwind table, or another section that must follow the order of the code."""
        dice = self.dice
        if dice.percent(10):
            table = Section(".order" + code.name, "ao", alignment=4, data=bytes(4))
            table.relocations.append(Relocation(0, ABS32, code.name))
        else:
            table = Section(".ARM.exidx" + code.name.removeprefix(".text"), "ao", elf.EXIDX, 4)
            for start in dice.pick([0], [0], [0], [0, 4], [4]) if len(code.data) > 4 else [0]:
                table.relocations.append(Relocation(len(table.data), PREL31, code.name))
                table.data += struct.pack("<2I", start, dice.pick(1, 1, 0x80B0B0B0, 0x80A8B0B0))
        table.describes, table.group = code.name, code.group
        if all(other.name != table.name for other in file.sections):
            file.sections.append(table)

    def add_section(self, file: Object, section: Section, is_empty: bool = False) -> None:
        dice = self.dice
        if any(other.name == section.name for other in file.sections):
            return
        file.sections.append(section)
        self.count += 1
        if is_empty:
            return
        section.alignment = dice.alignment()
        self.contents(section)
        is_shared = section.group or "linkonce" in section.name  # all copies define the same
        if "a" in section.flags and "e" not in section.flags and (is_shared or dice.percent(75)):
            self.define(file, section)
        if is_code(section) and "linkonce" not in section.name and dice.percent(20):
            self.describe(file, section)

    def make_file(self, name: str, is_member: bool) -> Object:
        dice, tags = self.dice, CORES[self.core]
        attributes = struct.pack("<cI6sBI", b"A", len(tags) + 15, b"aeabi", 1, len(tags) + 5) + tags
        file = Object(name, attributes)
        if dice.percent(90):  # as every assembled file has them
            self.add_section(file, Section(".text", "ax"), dice.percent(40))
            self.add_section(file, Section(".data", "aw"), dice.percent(55))
            self.add_section(file, Section(".bss", "aw", elf.NOBITS), dice.percent(55))
        weights = [kind[0] for kind in KINDS]
        for _, names, flags, kind in dice.choices(KINDS, weights, k=dice.randint(0, 6)):
            retain = "R" if "a" in flags and dice.percent(2) else ""
            self.add_section(file, Section(dice.choice(names.split()), flags + retain, kind))
        if dice.percent(20):
            group = dice.pick("inline0", "inline1")
            self.add_section(file, Section(".text." + group, "ax", group=group))
            self.add_section(file, Section(".data." + group, "aw", group=group))
        # GNU ld does not search a group again for a weak name that a member has made COMMON.
        common = dice.choice(self.commons[:2] if is_member else self.commons)
        if dice.percent(25) and common not in file.exports():
            size, alignment = dice.randint(1, 20), dice.pick(1, 4, 8, 16)
            file.symbols.append(Symbol(common, alignment, size, type=elf.OBJECT, index=elf.COMMON))
            self.variables.append(common)
        if dice.percent(10):
            file.symbols.append(Symbol("limit", 0x40, index=elf.ABSOLUTE))
            self.variables.append("limit")
        return file

    def choose_word(self, file: Object, section: Section, outside: list[str]) -> tuple[int, str]:
        dice = self.dice
        if self.thread_variables and dice.percent(15):
            return TLS_LE32, dice.choice(self.thread_variables)
        if self.uses_got and self.variables and is_code(section) and dice.percent(30):
            return dice.pick(GOT_BREL, GOT_PREL), self.variables[0]
        own = [
            other.name
            for other in file.sections
            if other.data and other.flags in ("a", "ax", "aw", "aMS", "aM") and not other.group
            if "linkonce" not in other.name
        ]
        names = dice.pick(self.functions, self.variables, own, outside) or outside
        kind = dice.choice(WORDS) if names is not outside else ABS32
        return ABS32 if kind == PREL31 and section.alignment < 4 else kind, dice.choice(names)

    def relocate(
        self, file: Object, section: Section, callees: list[str], outside: list[str]
    ) -> None:
        dice, data = self.dice, bytearray(section.data)
        calls, moves = (THUMB2_CALLS, THUMB2_MOVES) if is_thumb(section) else (ARM_CALLS, ARM_MOVES)
        if not self.core.startswith("v7"):
            calls, moves = THUMB_CALLS if is_thumb(section) else ARM_CALLS, []
        slots = list(range(0, len(data) - 3, 4))
        for offset in sorted(dice.sample(slots, min(len(slots), dice.randint(0, 3)))):
            kind, target = self.choose_word(file, section, outside)
            patch = "00000000"
            if is_code(section) and callees and dice.percent(60):
                (kind, patch), target = dice.choice(calls), dice.choice(callees)
                if kind == 51 and target == "nothing":  # a conditional branch cannot reach 0
                    kind, patch = calls[0]
            elif is_code(section) and moves and kind == ABS32 and target[0] in "fv":
                kind, patch = dice.choice(moves)
            data[offset : offset + 4] = bytes.fromhex(patch)
            section.relocations.append(Relocation(offset, kind, target))
        section.data = bytes(data)

    def make_program(self, loose: int, archived: int) -> Program:
        dice = self.dice
        files = [
            self.make_file(f"{'abcdefgh'[at]}.o", at >= loose) for at in range(loose + archived)
        ]
        start = Section(".text.start", "ax")
        self.contents(start)
        start.data *= 4
        start.symbols.append(Symbol("_start", int(is_thumb(start)), type=elf.FUNC))
        files[0].sections.append(start)

        wanted = dice.sample(["ext0", "ext1", "end", "_etext"], dice.randint(0, 2))
        weak = ["absent", "__start_table", "__stop_table", "__stop_set", "__load_start_ov0"]
        # With one callee, a group of veneers has only one, and so no order.
        callees = dice.some(self.functions + ["nothing"], 1 if dice.percent(80) else 4)
        for file in files:
            outside = wanted + dice.some(weak, 2)
            for section in file.sections:
                is_plain = section.type in (elf.PROGBITS, elf.INIT_ARRAY) and not section.describes
                if is_plain and "M" not in section.flags:
                    # Even a use in debug information makes GNU ld keep what __start_ bounds.
                    names = outside if "a" in section.flags else ["absent"]
                    self.relocate(file, section, callees, names)
            used = {entry.target for section in file.sections for entry in section.relocations}
            file.symbols += [
                Symbol(name, binding=elf.WEAK) for name in weak + ["nothing"] if name in used
            ]
        # A script's use of a name may come too late to take a member in.
        names = [name for file in files[:loose] for name in file.exports()]
        names = [name for name in names if name not in self.unscriptable]
        return Program(files, names, wanted, self.uses_got)
