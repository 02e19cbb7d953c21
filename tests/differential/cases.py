"""One link to try: its inputs, its script and its command line."""
from dataclasses import dataclass, field
from pathlib import Path

from dice import Dice
from elf_writer import Archive, Object, archive_bytes, object_bytes
from objects import ObjectMaker, Program
from scripts import ScriptMaker, Text, text_of


@dataclass
class Case:
    objects: list[Object]
    archives: list[Archive] = field(default_factory=list)
    script: Text = ""
    options: list[str] = field(default_factory=list)
    archive_brackets: tuple[str, str] = ("", "")
    is_partial: bool = False  # the objects go through -r first
    order: tuple[int, ...] = (0, 1, 2)  # of the options, the script and the inputs

    def write(self, folder: Path) -> None:
        for file in self.objects:
            (folder / file.name).write_bytes(object_bytes(file))
        for archive in self.archives:
            (folder / archive.name).write_bytes(archive_bytes(archive))
        (folder / "link.ld").write_text(text_of(self.script))

    def commands(self, output: str) -> list[list[str]]:
        """The linker's arguments, for each time that it runs."""
        objects, commands = [file.name for file in self.objects], []
        if self.is_partial:
            commands.append(["-r", *objects, "-o", "partial.o"])
            objects = ["partial.o"]
        opening, closing = self.archive_brackets
        inputs = [*objects, opening, *(archive.name for archive in self.archives), closing]
        script = ["-T link.ld"] if self.script else []
        parts = self.options, script, inputs
        words = [word for at in self.order for word in parts[at]]
        return commands + [" ".join([*words, "-o", output]).split()]


def make_options(dice: Dice, program: Program) -> list[str]:
    symbol = dice.choice(program.symbols)
    chances = [
        (30, "--gc-sections"),
        (6, "--sort-section=" + dice.pick("name", "alignment")),
        (5, f"--defsym=alias={symbol}{dice.pick('', '+4')}"),
        (2, f"--defsym={dice.pick('absent', 'shared0', 'ext0')}=0x1230"),
        (3, f"--wrap={symbol} --defsym=__wrap_{symbol}=0x8100"),
        (8, "-u " + dice.choice(program.symbols)),
        (3, "-e " + dice.choice(program.symbols)),
        (6, dice.pick("-N", "-n")),
        (2, "-z max-page-size=" + dice.pick("0x100", "0x10000")),
        (2, dice.pick("-Ttext=0x8040000", "-Tdata=0x20040000", "-Tbss=0x20050002")),
        (1, "--section-start=.fast=0x20060000"),
        (2, dice.pick("--unique", "--unique=.text.*", "--unique=.data.a")),
        # GNU ld fills no GOT slot for an orphan that it discards.
        (1, "--orphan-handling=" + dice.pick("warn", "warn" if program.uses_got else "discard")),
        (2, dice.pick("-S", "-x", "-X", "--emit-relocs", "--no-merge-exidx-entries")),
        (1, dice.pick("--target1-rel", "--target2=abs", "--pic-veneer", "-z noexecstack")),
    ]
    options = [option for chance, option in chances if dice.percent(chance)]
    if "--wrap" in "".join(options):  # DEFINED would look for the one name, and remember the other
        program.symbols = [name for name in program.symbols if name != symbol]
    return options


def make_case(seed: int) -> Case:
    dice = Dice(seed)
    is_partial, loose, archived = dice.percent(6), dice.randint(1, 3), dice.pick(0, 0, 0, 2, 4)
    program = ObjectMaker(dice, is_partial).make_program(loose, archived)
    case = Case(program.files[:loose], is_partial=is_partial, order=tuple(dice.sample(range(3), 3)))
    members = program.files[loose:]
    if members:
        case.archives = [Archive("libx.a", members[::2]), Archive("liby.a", members[1::2])]
        case.archive_brackets = dice.pick(
            *[("--start-group", "--end-group")] * 3,
            ("--whole-archive", "--no-whole-archive"),
            ("", "liby.a libx.a"),
        )
    case.options = make_options(dice, program)
    if dice.percent(88):
        case.script = ScriptMaker(dice, program).whole()
        return case
    case.options += [f"--defsym={name}=0x9000" for name in program.wanted if name[:3] == "ext"]
    case.options += ["-Ttext-segment=0x10000"] if dice.percent(10) else []
    if dice.percent(40):
        case.script = ScriptMaker(dice, program).insertion()
    return case
