"""Augen that a side takes whatever the other does: bounds that end a search early."""

import numpy as np

from bot.computer.bits import CARD_AUGEN, above, augen_in, count, highest, suit_of
from bot.computer.jit import jitable

_VALUES = np.unique(CARD_AUGEN)
_WORTH_LESS = np.array([sum(1 << int(card) for card in np.flatnonzero(value > CARD_AUGEN)) for value in _VALUES[1:]])
_STEPS = np.diff(_VALUES)


@jitable
def _cheapest(hand: int, cards: int) -> int:
    """The fewest Augen that so many cards of this hand are worth."""
    total = 0
    for step in range(len(_STEPS)):
        dearer = cards - count(hand & _WORTH_LESS[step])
        if dearer <= 0:
            break
        total += dearer * _STEPS[step]
    return total


@jitable
def cashed(leader: int, second: int, third: int, trumps: int) -> int:
    """The leader plays his top trumps, and then the top cards that nobody can trump."""
    others = second | third
    winners = above(leader & trumps, others & trumps)
    rounds = count(winners)
    second_trumps, third_trumps = count(second & trumps) > rounds, count(third & trumps) > rounds
    rest = leader & ~trumps
    while rest:
        suit = suit_of(highest(rest), trumps)
        rest &= ~suit
        tops = above(leader & suit, others & suit)
        seconds = second & suit if second_trumps else -1
        thirds = third & suit if third_trumps else -1
        while tops and seconds and thirds:
            winners |= tops & -tops
            tops, seconds, thirds = tops & (tops - 1), seconds & (seconds - 1), thirds & (thirds - 1)
    tricks = count(winners)
    return augen_in(winners) + _cheapest(second, tricks) + _cheapest(third, tricks)


@jitable
def declarers_trumps(declarer: int, one: int, other: int, trumps: int) -> int:
    """His top trumps each take a trick, whenever he plays them."""
    winners = above(declarer & trumps, (one | other) & trumps)
    tricks = count(winners)
    return augen_in(winners) + _cheapest(one, tricks) + _cheapest(other, tricks)


@jitable
def defenders_trumps(declarer: int, one: int, other: int, trumps: int) -> int:
    winners = above((one | other) & trumps, declarer & trumps)
    return augen_in(winners) + _cheapest(declarer, max(count(winners & one), count(winners & other)))
