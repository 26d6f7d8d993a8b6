"""The day's deals as screens draw them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from rules.scorelist import Player

DEALS_A_DAY = 6
BEST_DAYS = 5  # of a week


class Outcome(NamedTuple):
    """One deal, for whoever sat in the player's seat."""

    game: str  # the ISS code of the game that he declared, if any
    points: int  # Spielpunkte
    total: int  # by Seeger-Fabian


def total(outcomes: Iterable[Outcome]) -> int:
    return sum(each.total for each in outcomes)


class AttemptView(NamedTuple):
    """What one player may know of the day: nothing of a deal that he has yet to play."""

    own: tuple[Outcome, ...]
    par: tuple[Outcome, ...]  # as far as it is worked out
    others: tuple[Outcome, ...]  # in his latest deal
    rivals: tuple[int, ...]  # the totals of those who have finished, once he has


class Place(NamedTuple):
    rank: int
    player: Player
    total: int
    deals: int


class StandingsView(NamedTuple):
    day: date
    ends_at: float
    over: bool
    par: int | None
    places: tuple[Place, ...]


class WeekPlace(NamedTuple):
    rank: int
    player: Player
    over_par: int
    days: int
    streak: int
