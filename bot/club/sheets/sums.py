"""Holding each player's finished results against the sum that the sheet gives for them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from bot.club.sheets.columns import Column
from bot.club.sheets.headings import Heading
from bot.club.sheets.rows import Line, Notes
from bot.views.sheets import Finding, SheetFlaw
from rules import Refused


class Scored(NamedTuple):
    """One player's numbers, by column."""

    name: str
    lines: Sequence[Line]
    scores: Mapping[int, int]
    totals: Mapping[int, int]
    adjustments: Sequence[int]  # such as "Abzug", which the sum may add or take off


_Reading: TypeAlias = Callable[[Scored], int]


def without(player: Scored, columns: Collection[int]) -> Scored:
    return player._replace(scores={at: score for at, score in player.scores.items() if at not in columns})


def holds(players: Sequence[Scored], at: int) -> bool:
    """Whether this column is the plain sum for most players."""
    return 2 * sum(each.totals.get(at) == _all(each) for each in players) > len(players)


def check(header: Sequence[Heading], players: Sequence[Scored], totals: Sequence[int], notes: Notes) -> None:
    for at in totals:
        summed = [each for each in players if at in each.totals]
        if not summed:
            continue
        reading = min(_plain(at, totals, summed[0]), key=lambda reading: len(_wrong(summed, at, reading)))
        wrong, column = _wrong(summed, at, reading), header[at].text or f"#{at + 1}"
        if not wrong:
            notes.mention(Finding.CHECKED, column)
        elif any(not _wrong(summed, at, dropping) for dropping in _dropping(wrong[0], at)):
            notes.remark(Finding.DROPS_RESULTS, column=column)
        elif len(wrong) == len(summed) > 1 and header[at].column is not Column.SUM:  # "Wertung" may be anything
            notes.mention(Finding.UNUSED_COLUMNS, column)
        else:
            name, line, stated = wrong[0].name, wrong[0].lines[at], wrong[0].totals[at]
            raise Refused(
                SheetFlaw.WRONG_SUM, line=line, name=name, column=column, stated=stated, sum=reading(wrong[0])
            )


def _wrong(players: Sequence[Scored], at: int, reading: _Reading) -> list[Scored]:
    return [each for each in players if each.totals[at] != reading(each)]


def _all(player: Scored) -> int:
    return sum(player.scores.values())


def _plain(at: int, totals: Sequence[int], anyone: Scored) -> Iterator[_Reading]:
    """The sum of all, with or without adjustments. Beside other sums, it may also be a subtotal."""

    def adjusted(signs: Sequence[int]) -> _Reading:
        return lambda player: _all(player) + sum(map(int.__mul__, signs, player.adjustments))

    def between(first: int, last: int) -> _Reading:
        return lambda player: sum(score for column, score in player.scores.items() if first < column < last)

    yield from map(adjusted, product((0, -1, 1), repeat=len(anyone.adjustments)))
    if len(totals) > 1:
        yield between(-1, at)
        yield between(max((other for other in totals if other < at), default=-1), at)


def _dropping(player: Scored, at: int) -> Iterator[_Reading]:
    """The Streichergebnisse that would explain this player's sum: only the best count, or the worst do not."""

    def best(count: int) -> _Reading:
        return lambda other: sum(sorted(other.scores.values(), reverse=True)[:count])

    for kept in range(1, len(player.scores)):
        if best(kept)(player) == player.totals[at]:
            yield best(kept)
            yield best(kept - len(player.scores))
