"""Random linker scripts: the outline of a real one, with every part left out or varied at times."""
from typing import Union

from dice import Dice
from expressions import Expressions
from objects import Program

# Text that can be reduced: a list may lose any of its items, and a tuple keeps them all.
Text = Union[str, list["Text"], tuple["Text", ...]]

# An output section: how often a script has it, its name, where it lives, and its patterns.
OUTLINE = [
    (40, ".vectors", "flash", ".vectors"),
    (92, ".text", "flash", ".text .text.* .init .glue_7 .glue_7t .gnu.linkonce.t.* code"),
    (75, ".rodata", "flash", ".rodata .rodata.* .strings"),
    (30, "table", "flash", "table .table.* .order*"),
    (15, ".notes", "flash", ".note.?"),
    (60, ".ARM.exidx", "flash", ".ARM.exidx*"),
    (40, ".init_array", "flash", ".init_array.* .init_array .ctors* .fini_array"),
    (10, ".header", "flash", ""),
    (30, ".fast", "copied", ".fast .ramfunc .ramcode"),
    (88, ".data", "copied", ".data .data.* set .got*"),
    (20, ".ccm", "copied", ".ccm .shared"),
    (30, ".tdata", "copied", ".tdata .tdata.*"),
    (30, ".tbss", "ram", ".tbss*"),
    (88, ".bss", "ram", ".bss .bss.* COMMON"),
    (30, ".noinit", "ram", ".noinit pool"),
    (25, ".heap", "ram", ".heap"),
    (25, ".stack", "ram", ""),
    (20, ".comment", "nowhere", ".comment"),
    (10, ".debug_info", "nowhere", ".debug_info"),
]
PATTERNS = " ".join(row[3] for row in OUTLINE).split() + [".absent", ".t*", "*.a", ".[bd]*.b"]
CONDITIONAL = [".vectors", ".rodata", "table", ".notes", ".init_array", ".ccm", ".noinit"]
FILES = ["a.o", "*b.o", "[a-c].o", "*libx.a:", "*.a:?.o", ":*.o", "*d.o"]
SORTS = ["SORT", "SORT_BY_NAME", "SORT_BY_ALIGNMENT", "SORT_BY_INIT_PRIORITY", "SORT_NONE"]
FILLS = ["0xff", "0x1234", "0xdeadbeef", "0x0102030405", "1 + 2", "0"]


def text_of(text: Text) -> str:
    return text if isinstance(text, str) else "".join(map(text_of, text))


class ScriptMaker:
    def __init__(self, dice: Dice, program: Program):
        self.dice = dice
        self.program = program
        self.values = Expressions(dice, program.symbols[-3:])
        self.oddity = dice.pick(0.3, 1, 1, 2)  # scales the chance of all that is unusual
        self.flash = dice.pick(0, 0x8000, 0x08000000, 0x08000000, 0x08004100)
        self.ram = dice.pick(0x20000000, 0x20000000, 0x20000104, self.flash + 0x80000)
        self.unset_marks: list[str] = []
        self.variables: list[str] = []  # may be assigned again
        self.segments: list[str] = []
        self.count = 0

    def rarely(self, chance: float) -> bool:
        return self.dice.percent(chance * self.oddity)

    def maybe(self, chance: float, text: str) -> list[Text]:
        return [text] if self.rarely(chance) else []

    def assignment(self, has_dot: bool = True) -> str:
        dice, values = self.dice, self.values
        if has_dot and self.unset_marks and dice.percent(30):
            return f"{self.unset_marks.pop()} = .;"
        value = "." if has_dot and dice.percent(45) else values.any(has_dot)
        self.count += 1
        if self.variables and self.rarely(6):
            return f"{dice.choice(self.variables)} {dice.pick('=', '+=', '|=')} {value};"
        if self.rarely(8):  # a name that the objects may have, or want
            name = dice.pick("absent", "ext0", "unused", "shared1", "hook1", "common1")
            form = dice.pick("PROVIDE({});", "PROVIDE({});", "PROVIDE_HIDDEN({});", "{};")
            if name not in values.object_symbols:
                # GNU ld can aim a veneer at the value that dot had in an earlier pass.
                value = "." if has_dot and name != "hook1" else values.number()
                return form.format(f"{name} = {value}")
        values.symbols.append(f"s{self.count}")
        form = dice.pick(*["{};"] * 9, "PROVIDE({});", "PROVIDE_HIDDEN({});", "HIDDEN({});")
        if "PROVIDE" not in form:  # or a second assignment would switch it off, and close a circle
            self.variables.append(f"s{self.count}")
        return form.format(f"s{self.count} = {value}")

    def move_dot(self) -> str:
        dice, size = self.dice, self.values.size()
        if dice.percent(60):
            return f". = ALIGN({dice.alignment()});"
        return dice.pick(f". += {size};", f". = . + {size};", ". = ALIGN(., 8);", ". = .;")

    def pattern(self, pattern: str) -> str:
        dice = self.dice
        if self.rarely(4):
            pattern = f"EXCLUDE_FILE({dice.choice(FILES)}) {pattern}"
        if self.rarely(2):
            return f"{dice.choice(SORTS[1:3])}({dice.choice(SORTS[1:3])}({pattern})) "
        return f"{dice.choice(SORTS)}({pattern}) " if self.rarely(10) else pattern + " "

    def rule(self, patterns: list[str]) -> Text:
        dice = self.dice
        files = dice.choice(FILES) if self.rarely(7) else "*"
        if self.rarely(2):
            files = f"EXCLUDE_FILE({dice.choice(FILES)}) {files}"
        elif self.rarely(1):
            files = f"INPUT_SECTION_FLAGS({dice.pick('', '!')}SHF_WRITE) {files}"
        rule = (files, "(", self.pattern(patterns[0]), [*map(self.pattern, patterns[1:])], ")")
        return ("KEEP(", rule, ")") if dice.percent(20) else rule

    def inner_statement(self, home: str) -> Text:
        dice = self.dice
        if self.rarely(14 if home != "ram" else 2):
            size = dice.pick("BYTE", "SHORT", "LONG", "LONG", "QUAD", "SQUAD")
            return f"{size}({self.values.any()})"
        if self.rarely(4):
            return f"FILL({dice.choice(FILLS)})"
        if self.rarely(5):
            return self.rule([dice.choice(PATTERNS)])
        if self.rarely(0.3):
            # Not (*): code, its unwind table and a veneer in one rule can differ in order.
            return dice.pick("a.o(.[bdfrt]* .ARM.attributes)", "*b.o(.[bdfrt]*)")
        if self.rarely(1):
            return dice.pick('ASSERT(. >= 0, "never");', ". = MAX(., 0x40);")
        # GNU ld leaves a section out of its declared segment if it is still empty in an early pass.
        if self.segments and home == "flash":
            return self.assignment()
        return self.move_dot() if dice.percent(40) else self.assignment()

    def body(self, home: str, patterns: list[str]) -> list[Text]:
        dice, lines = self.dice, []
        patterns = [pattern for pattern in patterns if not self.rarely(10)]
        while True:
            while dice.percent(40):
                lines.append(self.inner_statement(home))
            if not patterns:
                return [("    ", line, "\n") for line in lines]
            count = dice.randint(1, 3)
            lines.append(self.rule(patterns[:count]))
            patterns = patterns[count:]

    def fresh_address(self, home: str) -> str:
        """Clear of all that stands above, most of the time."""
        self.count += 1
        start = self.flash if home == "flash" else self.ram
        return hex(start + self.count * 0x2000 + self.dice.pick(0, 0, 0, 2, 0x10))

    def address(self, home: str) -> list[Text]:
        dice, above = self.dice, self.values.sections_above
        if home == "nowhere":
            return [" 0"] if dice.percent(80) else []
        choices = [self.fresh_address(home)] * 2 if self.rarely(8) else []
        if choices and above and (home == "flash" or not self.values.regions):
            choices += [
                ".",
                f"ALIGN({dice.alignment()})",
                f"ADDR({above[-1]}) + SIZEOF({above[-1]})",
            ]
        return [" " + dice.choice(choices)] if choices else []

    def placement(self, home: str) -> tuple[list[Text], Text]:
        """What stands before the braces, and what stands after them."""
        dice, regions = self.dice, self.values.regions
        before: list[Text] = []
        after: list[Text] = []
        if home == "nowhere":
            return before, after
        if regions and not self.rarely(6):
            after.append(
                " >FLASH" if home == "flash" else " >" + dice.pick("RAM", "RAM", regions[-1])
            )
        if dice.percent(80) if home == "copied" else self.rarely(5):
            if regions and dice.percent(80):
                after.append(" AT>FLASH")
                before += self.maybe(8, " ALIGN_WITH_INPUT")
            elif ".text" in self.values.sections_above and dice.percent(30):
                self.count += 1
                before.append(f" AT(LOADADDR(.text) + SIZEOF(.text) + {self.count * 0x2000:#x})")
            else:
                before.append(f" AT({self.fresh_address('flash')})")
        if " ALIGN_WITH_INPUT" not in before:
            before += self.maybe(12, f" ALIGN({dice.alignment()})")
        before += self.maybe(4, f" SUBALIGN({dice.pick(4, 4, 8, 16)})")
        if self.segments:
            segment = " :" + {"flash": "text", "copied": "data", "ram": "bss"}[home]
            return before, (after, segment, self.maybe(5, " :other"))
        return before, after + self.maybe(6, " =" + dice.choice(FILLS[:4]))

    def section(self, name: str, home: str, patterns: str) -> Text:
        dice = self.dice
        kind = self.maybe(4, dice.pick(" (NOLOAD)", " (COPY)", " (INFO)", " (READONLY)"))
        if self.segments:  # GNU ld forgets the segment of a section that a veneer makes loaded
            kind = []
        if home == "ram" and dice.percent(25):
            kind = [" (NOLOAD)"]
        if (
            home == "nowhere" or self.program.uses_got
        ):  # GNU ld fills no slot for a section without contents
            kind = []
        address, (before, after) = self.address(home), self.placement(home)
        if name not in self.values.sections and name in CONDITIONAL and self.rarely(25):
            # GNU ld loses a symbol that a section which is ruled out assigns to.
            before.append(dice.pick(" ONLY_IF_RO", " ONLY_IF_RW"))
            body: list[Text] = [f"    *({patterns})\n"]
        else:
            body = self.body(home, patterns.split())
        if ".rodata" in text_of(body) or ".strings" in text_of(body):
            # Under NOLOAD, GNU ld merges strings but leaves their symbols where they were.
            kind = [text for text in kind if text != " (NOLOAD)"]
        if name in self.values.sections:
            self.values.sections_above.append(name)
        return ("  ", name, address, kind, " :", before, " {\n", body, "  }", after, "\n")

    def overlay(self) -> Text:
        dice = self.dice
        members = [
            (f"    .ov{number} {{\n", self.body("copied", [pattern]), "    }\n")
            for number, pattern in enumerate(dice.some([".fast", ".ccm", ".ramfunc", ".data.a"], 3))
        ]
        start, load = self.fresh_address("ram"), f"AT({self.fresh_address('flash')})"
        head, tail = f"{dice.pick(start, '')} : {load}", " >RAM" if self.values.regions else ""
        if self.values.regions and dice.percent(50):
            head, tail = ":", " >RAM AT>FLASH"
        return (f"  OVERLAY {head} {{\n", members[0], members[1:], "  }", tail, "\n")

    def between_sections(self) -> list[Text]:
        lines: list[Text] = []
        while self.dice.percent(25):
            lines.append(f"  {self.move_dot() if self.dice.percent(30) else self.assignment()}\n")
        if self.rarely(1.5):
            doomed = self.dice.pick(".comment", ".note.*", ".ARM.exidx*", ".dtors", ".info", ".ccm")
            lines.append(f"  /DISCARD/ : {{ *({doomed}) }}\n")
        return lines

    def sections(self) -> list[Text]:
        dice, values = self.dice, self.values
        outline = [row[1:] for row in OUTLINE if dice.percent(row[0])]
        while outline and self.rarely(15):
            row = dice.choice(outline)
            if dice.percent(70):
                outline.remove(row)
            outline.insert(dice.randint(0, len(outline)), row)
        if self.segments:  # GNU ld puts what comes before the first :name into two segments
            outline = [OUTLINE[1][1:]] + [row for row in outline if row[0] != ".text"]
        values.sections = [name for name, _, _ in outline if dice.percent(80)]
        values.marks = [f"mark{number}" for number in range(dice.randint(0, 3))]
        self.unset_marks = values.marks[:]

        lines: list[Text] = [] if values.regions else [f"  . = {self.flash:#x};\n"]
        is_in_ram = False
        for name, home, patterns in outline:
            if home != "flash" and not is_in_ram:
                is_in_ram = True
                if not values.regions and dice.percent(70):
                    lines.append(f"  . = {self.ram:#x};\n")
                elif not values.regions and dice.percent(40):
                    lines.append("  . = DATA_SEGMENT_ALIGN(0x1000, 0x400);\n")
                if self.rarely(8) and not self.segments:
                    lines.append(self.overlay())
            lines += self.between_sections()
            lines.append(self.section(name, home, patterns))
        if any("DATA_SEGMENT_ALIGN" in line for line in lines):
            lines.append("  . = DATA_SEGMENT_END(.);\n")
        lines += self.between_sections()
        lines += [f"  {name} = .;\n" for name in self.unset_marks]
        return lines + [f"  PROVIDE({name} = .);\n" for name in self.program.wanted]

    def memory(self) -> Text:
        dice = self.dice
        regions = [
            ("FLASH", dice.pick("(rx)", "(rx)", "", "(rx!w)", "(r)"), self.flash, "512K"),
            ("RAM", dice.pick("(rwx)", "(rw)", "", "(w!x)", "(a!r)"), self.ram, "512K"),
            ("CCM", dice.pick("(rw)", ""), 0x10000000, "0x100000"),
        ][: 2 if self.segments else dice.randint(2, 3)]
        self.values.regions = [region[0] for region in regions]
        lines = ["  {} {} : ORIGIN = {:#x}, LENGTH = {}\n".format(*region) for region in regions]
        return ("MEMORY {\n", lines[0], lines[1], lines[2:], "}\n")

    def program_headers(self) -> Text:
        self.segments = ["text", "data", "bss", "other"]
        # A segment that reached from flash to a distant RAM would make a huge file.
        self.flash, self.ram = 0x8000, 0x88000
        flags = self.maybe(20, " FLAGS(7)")
        other = self.dice.pick("PT_NULL", "0x60000001")
        rest = f"; data PT_LOAD; bss PT_LOAD; other {other}; }}\n"
        return ("PHDRS { text PT_LOAD", flags, rest)

    def whole(self) -> Text:
        dice = self.dice
        top = self.maybe(3, 'LD_FEATURE("SANE_EXPR")\n')
        top += ["ENTRY(_start)\n"] if dice.percent(85) else []
        if self.rarely(6):
            top.append(self.program_headers())
        if dice.percent(70):
            top.append(self.memory())
        for number in range(dice.randint(0, 2)):
            self.values.constants.append(f"size{number}")
            top.append(f"size{number} = {dice.pick(0, 4, 0x20, 0x200)};\n")
        while dice.percent(20):
            top.append(self.assignment(has_dot=False) + "\n")
        sections = self.sections()
        end: list[Text] = [self.assignment(False) + "\n" for _ in range(dice.pick(0, 0, 1, 2))]
        sections += self.maybe(30, "  .ARM.attributes 0 : { *(.ARM.attributes) }\n")
        return (top, "SECTIONS {\n", sections, "}\n", end)

    def insertion(self) -> Text:
        """A script that adds to the built-in one."""
        dice = self.dice
        rows = dice.some([row for row in OUTLINE if row[1] in ("table", ".fast", ".ccm")], 2)
        lines: list[Text] = []
        for _, name, home, patterns in rows:
            lines += self.between_sections()
            lines.append((f"  {name} : {{\n", self.body(home, patterns.split()), "  }\n"))
        place = f"{dice.pick('AFTER', 'BEFORE')} {dice.pick('.text', '.rodata', '.data', '.bss')}"
        return ("SECTIONS {\n", lines[:-1], lines[-1], f"}} INSERT {place};\n")
