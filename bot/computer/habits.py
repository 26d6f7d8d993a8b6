"""How people play: they take tricks, cash aces, smear and drop low cards more often than a network would."""

import numpy as np

from bot.computer.bits import ACES, Floats, Ints, augen_of, beating, highest, lowest, suit_of
from bot.computer.jit import jitable, subroutine
from bot.computer.playout import BEST, DECLARER, HOLDER, LAID, NOBODY, TRUMPS, TURN, legal_cards

# Each habit multiplies the odds of a card. The numbers lie between those that fit people's games and XSkat's.
_DEFENDERS_ACE, _DECLARERS_LEAD, _TAKING, _LOWEST = 9.0, 1.6, 3.0, 2.7
_SMEARED, _GIVEN = np.exp(0.09 * np.arange(12)), np.exp(-0.19 * np.arange(12))  # by Augen
_HALF_AS_LIKELY = 2.0  # a card rated so many list points below the best


@jitable
def habit(play: Ints, card: int) -> float:
    trumps, declarer = play[TRUMPS], play[DECLARER]
    if not trumps or declarer == NOBODY:
        return 1.0
    if play[TURN] == declarer:
        if not play[LAID]:
            return _DECLARERS_LEAD if (trumps | ACES) >> card & 1 else 1.0
        odds = 1.0
    elif not play[LAID] and (ACES & ~trumps) >> card & 1:
        return _DEFENDERS_ACE
    elif play[LAID] and play[HOLDER] != declarer:
        return float(_SMEARED[augen_of(card)])
    else:
        odds = _LOWEST if card == lowest(legal_cards(play) & suit_of(card, trumps)) else 1.0
        if not play[LAID]:
            return odds
    if beating(play[BEST], trumps) >> card & 1:
        return float(odds * _TAKING * _SMEARED[augen_of(card)])
    return float(odds * _GIVEN[augen_of(card)])


@subroutine
def as_people_play(play: Ints, ratings: Floats, best: int) -> int:
    """Turn the ratings into the odds that a person plays each legal card. Returns the likeliest."""
    cards, most, likeliest = legal_cards(play), ratings[best], best
    rest = cards
    while rest:
        card, rest = highest(rest), rest & (rest - 1)
        ratings[card] = habit(play, card) / (1 + (most - ratings[card]) / _HALF_AS_LIKELY)
    while cards:
        card, cards = highest(cards), cards & (cards - 1)
        if ratings[card] > ratings[likeliest]:
            likeliest = card
    return likeliest
