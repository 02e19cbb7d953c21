"""Takes out of a failing case all that the failure does not need, and shows what is left."""
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass

from cases import Case
from elf_writer import Object
from scripts import text_of


def lists_in(thing: object) -> Iterator[list]:
    """Outer ones first. Each is searched only after the caller has thinned it."""
    if isinstance(thing, list):
        yield thing
    if is_dataclass(thing):
        thing = tuple(vars(thing).values())
    if isinstance(thing, (list, tuple)):
        for part in thing:
            yield from lists_in(part)


def thin(items: list, still_fails: Callable[[], bool]) -> bool:
    """Removes long runs and then short ones. Returns whether any could go."""
    count = run = len(items)
    while run:
        for start in reversed(range(0, len(items), run)):
            before = items[:]
            del items[start : start + run]
            if not still_fails():
                items[:] = before
        run = min(run // 3 or run - 1, len(items))
    return len(items) < count


def reduce(case: Case, fails: Callable[[Case], bool]) -> None:
    def still_fails() -> bool:
        try:
            return fails(case)
        except KeyError:  # an unwind table has lost its code
            return False

    if case.is_partial:
        case.is_partial = False
        case.is_partial = not still_fails()
    parts = case.options, case.archives, case.script, case.objects
    while sum(thin(items, still_fails) for items in lists_in(parts)):
        pass


def describe_object(file: Object) -> Iterator[str]:
    for section in file.sections:
        shape = f"type {section.type:#x} align {section.alignment} size {len(section.data)}"
        symbols = [f"{s.name}={s.value}/{'LGW'[s.binding]}" for s in section.symbols]
        uses = [f"{r.offset}:R{r.type}({r.target})" for r in section.relocations]
        yield " ".join([file.name, section.name, f'"{section.flags}"', shape, *symbols, *uses])
    for symbol in file.symbols:
        yield f"{file.name} {symbol.name}={symbol.value} size {symbol.size} in {symbol.index:#x}"


def describe(case: Case) -> str:
    files = case.objects + [member for archive in case.archives for member in archive.members]
    return "".join(f"{line}\n" for file in files for line in describe_object(file)) + text_of(
        case.script
    )
