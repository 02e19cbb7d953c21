"""The source of every random choice, so that a seed names a case."""
import random
from typing import TypeVar

T = TypeVar("T")


class Dice(random.Random):
    def percent(self, chance: float) -> bool:
        return self.random() * 100 < chance

    def pick(self, *choices: T) -> T:
        return self.choice(choices)

    def some(self, choices: list[T], most: int) -> list[T]:
        """At least one of them, in any order."""
        return self.sample(choices, self.randint(1, min(most, len(choices))))

    def alignment(self) -> int:
        return self.pick(1, 2, 4, 4, 4, 8, 8, 16, 32, 256)
