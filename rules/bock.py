"""Bock rounds: one doubled deal for each player. They queue up and never stack."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.cards import ALL_AUGEN, GameType
from rules.house import HouseRules, Trigger
from rules.scorelist import Line, Ruling
from rules.value import Level, RamschScore, Result


class BockCall(NamedTuple):
    """What the list keeper ordered before a deal."""

    number: int
    cleared: bool = False  # all that was due until then
    started: int = 0  # rounds


class BockDeal(NamedTuple):
    place: int  # in its round, from 1
    of: int
    cause: Trigger | None  # None: the keeper called it


def trigger(result: Result | Ruling, rules: HouseRules) -> Trigger | None:
    """Why this deal starts a round. It starts one at the most."""
    if not rules.bock:
        return None
    return next((cause for cause in _happened(result) if cause in rules.bock_after), None)


def _happened(result: Result | Ruling) -> list[Trigger]:
    if isinstance(result, Ruling):
        return []
    if result is None or isinstance(result, RamschScore):
        return [Trigger.ALL_PASS]
    facts = result.facts
    happened = {
        Trigger.SPLIT: facts.augen == ALL_AUGEN // 2,
        Trigger.RE: facts.re,
        Trigger.LOST_KONTRA: facts.kontra and not result.won,
        Trigger.GRAND_HAND: facts.contract.game_type is GameType.GRAND and facts.contract.hand and result.won,
        Trigger.WORTH_120: result.value >= 120,
        Trigger.WORTH_100: result.value >= 100,
        Trigger.SCHWARZ: Level.SCHWARZ in result.levels,
    }
    return [cause for cause, so in happened.items() if so]


def bock_ahead(lines: Sequence[Line], size: int, rules: HouseRules, calls: Iterable[BockCall] = ()) -> list[BockDeal]:
    """The deals after these lines that count double, the next one first."""
    if not rules.bock:
        return []
    by_number = {call.number: call for call in calls}
    ahead = _called([], by_number.get(1), size)
    for line in lines:
        ahead = ahead[1:]
        if cause := trigger(line.result, rules):
            ahead += _round(len(line.players), cause)
        ahead = _called(ahead, by_number.get(line.number + 1), size)
    return ahead


def _called(ahead: list[BockDeal], call: BockCall | None, size: int) -> list[BockDeal]:
    if not call:
        return ahead
    return ([] if call.cleared else ahead) + _round(size, None) * call.started


def _round(size: int, cause: Trigger | None) -> list[BockDeal]:
    return [BockDeal(place, size, cause) for place in range(1, size + 1)]
