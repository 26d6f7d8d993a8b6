"""The sums beneath a list, the same in its picture and in its export."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.screens.texts import cards as words
from bot.screens.texts import table as say
from rules import HouseRules
from rules.scorelist import Tally


class FootRow(NamedTuple):
    label: str
    values: list[int]  # a column for each player
    added: bool = False  # to the Spielpunkte


def foot(sums: Sequence[Tally], rules: HouseRules, language: str) -> list[FootRow]:
    """The last row is what the players are ranked by."""
    points = FootRow(say.SHEET_POINTS(language), [each.points for each in sums])
    won = FootRow(words.WON(language), [each.won for each in sums])
    lost = FootRow(words.LOST(language), [each.lost for each in sums])
    if rules.bierlachs:
        return [won, lost, points]
    return [
        points,
        won,
        lost,
        FootRow(say.SHEET_OWN(language), [each.own_games for each in sums], added=True),
        FootRow(say.SHEET_OTHERS(language), [each.bonus for each in sums], added=True),
        FootRow(say.SHEET_TOTAL(language), [each.total for each in sums]),
    ]
