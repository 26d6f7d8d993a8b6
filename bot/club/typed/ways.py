"""Reading a line in every way that it allows."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.views.typed import Unclear
from rules import Refused

MOST_WAYS = 64
T = TypeVar("T")


class Way:
    """One pass over a line. Where the line can mean several things, this pass follows one of them."""

    def __init__(self, turns: tuple[int, ...]) -> None:
        self._planned, self._taken = turns, list[int]()
        self.untried: list[tuple[int, ...]] = []
        self.flaws: list[Refused] = []  # with any, the reading can only be offered
        self.doubt: Refused | None = None  # the reading holds, but is too bold to be written unasked

    def choose(self, options: Sequence[T]) -> T:
        if len(self._taken) < len(self._planned):
            turn = self._planned[len(self._taken)]
        else:
            turn = 0
            self.untried += [(*self._taken, other) for other in range(1, len(options))]
        self._taken.append(turn)
        return options[turn]

    def flaw(self, cause: Unclear, **values: object) -> None:
        self.flaws.append(Refused(cause, **values))


def every_way(read: Callable[[Way], T]) -> list[T]:
    readings: list[T] = []
    untried: list[tuple[int, ...]] = [()]
    while untried:
        if len(readings) == MOST_WAYS:
            raise Refused(Unclear.TANGLED)
        way = Way(untried.pop(0))
        readings.append(read(way))
        untried += way.untried
    return readings
