"""Random expressions of the script language.

Nothing here depends on itself. GNU ld works a script out a fixed number of times, and of a circle
it leaves values that contradict each other.
"""
from dice import Dice

OPERATORS = "+ + + + - - - * & | < <= == != > && ||".split()


class Expressions:
    def __init__(self, dice: Dice, object_symbols: list[str]):
        self.dice = dice
        self.object_symbols = object_symbols
        self.symbols: list[str] = []  # assigned above
        self.constants: list[str] = []  # small numbers with a name
        self.marks: list[str] = []  # set from dot once, above or below
        self.regions: list[str] = []
        self.sections: list[str] = []  # above or below
        self.sections_above: list[str] = []

    def number(self) -> str:
        value = self.dice.pick(0, 1, 2, 3, 4, 7, 8, 16, 0x21, 0x100, 0x1234)
        return self.dice.pick(str(value), hex(value))

    def size(self) -> str:
        """A small amount, to move dot by."""
        dice = self.dice
        if self.constants and dice.percent(25):
            return dice.choice(self.constants)
        if self.sections_above and dice.percent(10):
            return f"SIZEOF({dice.choice(self.sections_above)})"
        return str(dice.pick(0, 1, 3, 4, 8, 16, 0x40, 0x400))

    def leaf(self, has_dot: bool) -> str:
        dice = self.dice
        choices = [self.number(), self.number()] + ["."] * 3 * has_dot
        for names in self.symbols, self.symbols, self.constants, self.marks, self.object_symbols:
            choices += dice.sample(names, min(len(names), 1))
        for names in self.sections, self.sections_above:
            if names:
                function = dice.pick("ADDR", "ADDR", "LOADADDR", "SIZEOF", "SIZEOF", "ALIGNOF")
                choices.append(f"{function}({dice.choice(names)})")
        if self.regions:
            choices.append(f"{dice.pick('ORIGIN', 'LENGTH')}({dice.choice(self.regions)})")
        if has_dot:
            choices.append(f"{dice.pick('ALIGN', 'ALIGN', 'ALIGN', 'NEXT')}({dice.alignment()})")
        if dice.percent(3):
            return dice.pick("CONSTANT(MAXPAGESIZE)", 'SEGMENT_START("data", 0x300)')
        return dice.choice(choices)

    def any(self, has_dot: bool = True, depth: int = 2) -> str:
        dice = self.dice
        if depth == 0 or dice.percent(45):
            return self.leaf(has_dot)
        left, right = self.any(has_dot, depth - 1), self.any(has_dot, depth - 1)
        if dice.percent(55):
            return f"({left} {dice.choice(OPERATORS)} {right})"
        name = dice.choice(self.constants + self.marks + self.object_symbols + ["nowhere"])
        return dice.pick(
            f"({left} {dice.pick('/', '%', '<<', '>>')} {dice.pick(1, 2, 4, 5)})",
            f"{dice.pick('MIN', 'MAX')}({left}, {right})",
            f"ALIGN({left}, {dice.alignment()})",
            f"ABSOLUTE({left})",
            f"{dice.pick('-', '~', '!', 'LOG2CEIL')}({left})",
            f"(DEFINED({name}) ? {name} : {self.size()})",
            f"({self.number()} ? {left} : {right})",
            # GNU ld keeps traces of the symbols in a branch that it took before layout settled.
            f"({left} ? {self.number()} : {self.number()})",
        )
