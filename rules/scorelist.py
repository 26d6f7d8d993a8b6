"""The Spielliste: who deals, what each deal adds, and the Seeger-Fabian result (SkWO 6.3.1)."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from rules.cards import GameType, Seat
from rules.house import HouseRules
from rules.value import RamschScore, Result, Score

PlayerId: TypeAlias = int
Chair: TypeAlias = int  # a place at the table; the seats move round the chairs with the deal

SERIES_ROUNDS = 12
GAME_BONUS = 50
DEFENCE_BONUS = {3: 40, 4: 30, 5: 24}  # by table size
BOCK_VALUE = 120


class Player(NamedTuple):
    id: PlayerId
    name: str  # empty once forgotten
    discord_id: int | None = None  # guests and computers have none
    computer: bool = False


class Line(NamedTuple):
    """One deal on the list."""

    number: int  # from 1
    players: tuple[PlayerId, ...]  # by chair, so as many as the table size
    changes: tuple[int, ...]  # by chair
    declarer: Chair | None
    result: Result
    game_id: int | None = None  # where its moves are kept
    stand_in: bool = False  # a computer or the clock moved for somebody


class Tally(NamedTuple):
    player: PlayerId
    points: int = 0  # Spielpunkte
    won: int = 0
    lost: int = 0
    bonus: int = 0  # for the games that others at the table lost

    @property
    def total(self) -> int:
        return self.points + GAME_BONUS * (self.won - self.lost) + self.bonus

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
    number: int, players: Sequence[PlayerId], declarer: Chair | None, result: Result, rules: HouseRules
) -> Line:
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


def ranked(results: Iterable[Tally], *, bierlachs: bool = False) -> list[tuple[int, Tally]]:
    """Rank and tally, best first."""
    places: list[tuple[int, Tally]] = []
    merit = attrgetter("points" if bierlachs else "merit")
    for _, equals in groupby(sorted(results, key=merit, reverse=True), merit):
        rank = len(places) + 1
        places += [(rank, tally) for tally in equals]
    return places


def starts_bock(result: Result) -> bool:
    """60:60, a Kontra that the declarer loses, any Re, a won Grand Hand, or a game worth 120."""
    if not isinstance(result, Score):
        return False
    facts = result.facts
    grand_hand = facts.contract.game_type is GameType.GRAND and facts.contract.hand
    lost_kontra = facts.kontra and not result.won
    return facts.augen == 60 or lost_kontra or facts.re or (grand_hand and result.won) or result.value >= BOCK_VALUE


def bock_deals_left(lines: Iterable[Line], rules: HouseRules) -> int:
    """How many of the coming deals count double. Rounds queue up; they never stack."""
    left = 0
    for line in lines if rules.bock else ():
        left = max(left - 1, 0) + len(line.players) * starts_bock(line.result)
    return left


def bierlachs_over(lines: Iterable[Line], rules: HouseRules) -> bool:
    return rules.bierlachs > 0 and any(tally.points <= -rules.bierlachs for tally in tallies(lines))
