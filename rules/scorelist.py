"""The Spielliste: who deals, what each deal adds, and the Seeger-Fabian result (SkWO 6.3.1)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from rules.cards import Seat
from rules.house import HouseRules
from rules.value import RamschScore, Result, Score

PlayerId: TypeAlias = int
Chair: TypeAlias = int  # a place at the table; the seats move round the chairs with the deal

SERIES_ROUNDS = 12
GAME_BONUS = 50
DEFENCE_BONUS = {3: 40, 4: 30, 5: 24}  # by table size
MOST_DEALS = 240  # on one list


class Player(NamedTuple):
    id: PlayerId
    name: str  # empty once forgotten
    discord_id: int | None = None  # guests and computers have none
    computer: bool = False
    label: str = ""  # where his name alone would not tell him from those shown with him; see `rules.names`


class Ruling(NamedTuple):
    """Bare points in place of a game: a referee's decision, a house Ramsch. Nobody has won or lost by it."""

    points: tuple[int, ...]  # by chair, written as they are
    note: str = ""


class Line(NamedTuple):
    """One deal on the list."""

    number: int  # from 1
    players: tuple[PlayerId, ...]  # by chair, so as many as the table size
    changes: tuple[int, ...]  # by chair
    declarer: Chair | None
    result: Result | Ruling
    game_id: int | None = None  # where its moves are kept
    stand_in: bool = False  # a computer or the clock moved for somebody


class Tally(NamedTuple):
    player: PlayerId
    points: int = 0  # Spielpunkte
    won: int = 0
    lost: int = 0
    bonus: int = 0  # for the games that others at the table lost

    @property
    def own_games(self) -> int:
        return GAME_BONUS * (self.won - self.lost)

    @property
    def total(self) -> int:
        return self.points + self.own_games + self.bonus

    @property
    def merit(self) -> tuple[int, int, int]:
        """Higher is better. Players equal in this share a rank, or draw lots."""
        return self.total, self.won, -self.lost


def dealer(number: int, size: int) -> Chair:
    return (number - 1) % size


def chairs(number: int, size: int) -> tuple[Chair, ...]:
    """Where Vorhand, Mittelhand and Hinterhand sit in this deal."""
    return tuple((dealer(number, size) + left) % size for left in ((1, 2, 4) if size == 5 else (1, 2, 3)))


def line_for(
    number: int, players: Sequence[PlayerId], declarer: Chair | None, result: Result | Ruling, rules: HouseRules
) -> Line:
    if isinstance(result, Ruling):
        return Line(number, tuple(players), result.points, None, result)
    changes = [0] * len(players)
    if isinstance(result, RamschScore):
        for chair, points in zip(chairs(number, len(players)), result.points, strict=True):
            changes[chair] = points
    elif result and declarer is not None:
        changes[declarer] = result.points
    if rules.bierlachs and (gain := max(changes)) > 0:  # only minus points: the others pay for a win
        changes = [0 if change else -gain for change in changes]
    return Line(number, tuple(players), tuple(changes), declarer if isinstance(result, Score) else None, result)


def chair_of(seat: Seat | None, number: int, size: int) -> Chair | None:
    return None if seat is None else chairs(number, size)[seat]


def tallies(lines: Iterable[Line], players: Iterable[PlayerId] = ()) -> list[Tally]:
    """Everyone's sums in order of first appearance; `players` are listed even without a line."""
    sums = {player: [0, 0, 0, 0] for player in players}
    for line in lines:
        for chair, player in enumerate(line.players):
            own = sums.setdefault(player, [0, 0, 0, 0])
            own[0] += line.changes[chair]
            if isinstance(line.result, Score):
                if chair == line.declarer:
                    own[1 if line.result.won else 2] += 1
                elif not line.result.won:
                    own[3] += DEFENCE_BONUS[len(line.players)]
    return [Tally(player, *own) for player, own in sums.items()]


def running_totals(lines: Iterable[Line]) -> Iterator[dict[PlayerId, int]]:
    """For each line, the new Spielpunkte of those whom it changes."""
    totals = Counter[PlayerId]()
    for line in lines:
        changes = {player: change for player, change in zip(line.players, line.changes, strict=True) if change}
        totals.update(changes)
        yield {player: totals[player] for player in changes}


def ranked(results: Iterable[Tally], *, bierlachs: bool = False) -> list[tuple[int, Tally]]:
    """Rank and tally, best first."""
    places: list[tuple[int, Tally]] = []
    merit = attrgetter("points" if bierlachs else "merit")
    for _, equals in groupby(sorted(results, key=merit, reverse=True), merit):
        rank = len(places) + 1
        places += [(rank, tally) for tally in equals]
    return places


def bierlachs_over(lines: Iterable[Line], rules: HouseRules) -> bool:
    return rules.bierlachs > 0 and any(tally.points <= -rules.bierlachs for tally in tallies(lines))
