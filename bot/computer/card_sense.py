"""Which card looks best at a glance: a network rates each legal one from what the player on turn can see."""

import numpy as np

from bot.computer.bits import (
    ALL_CARDS,
    CARD_AUGEN,
    NULL_UNDER_ANOTHER,
    Floats,
    Ints,
    count,
    highest,
    next_in_run,
    suit_of,
)
from bot.computer.card_features import note_card, note_position, note_suit, sight
from bot.computer.habits import as_people_play
from bot.computer.jit import jitable, subroutine
from bot.computer.network import (
    CARD_NETS,
    END,
    FIRST,
    NEXT_ROW,
    WIDTH,
    Weights,
    add_rows,
    finish,
    new_bag,
    new_layers,
    output,
)
from bot.computer.playout import DECLARER, NOBODY, PEOPLE, TRICK, TRUMPS, TURN, is_over, lay, legal_cards

CARD_UNIT = 20.0  # list points in one unit of the networks' output
_LUSCHEN = sum(1 << int(card) for card in np.flatnonzero(CARD_AUGEN == 0))
_UNDER_A_LUSCHE = _LUSCHEN & _LUSCHEN << 1 & ALL_CARDS
_LOWER_FIRST = 0.001  # of twins


@jitable
def card_net(play: Ints) -> int:
    if play[DECLARER] == NOBODY:
        return CARD_NETS + 4
    return CARD_NETS + (0 if play[TRUMPS] else 2) + (0 if play[DECLARER] == play[TURN] else 1)


@jitable
def twins(play: Ints) -> int:
    """The legal cards that do just what the next higher one does."""
    hand, out, _, _ = sight(play)
    linked = _UNDER_A_LUSCHE if play[TRUMPS] else NULL_UNDER_ANOTHER
    return next_in_run(legal_cards(play), hand | out | play[TRICK], linked)


@subroutine
def rate_cards(weights: Weights, play: Ints, ratings: Floats) -> int:
    """Fill in each legal card's worth in list points, of which only the differences count. Returns the best."""
    cards, alike = legal_cards(play), twins(play)
    best, rating, suit = highest(cards), 0.0, 0
    if count(cards & ~alike) == 1:
        while cards:
            best, cards, rating = highest(cards), cards & (cards - 1), rating + _LOWER_FIRST
            ratings[best] = rating
        return best
    net, bag, layers, sums = weights[card_net(play)], new_bag(), new_layers(), np.zeros((3, WIDTH), np.int16)
    of_position, of_suit, total = sums[0], sums[1], sums[2]
    note_position(bag, play)
    add_rows(net, bag, total, of_position)
    suit_row = card_row = bag[NEXT_ROW]
    while cards:
        card, cards = highest(cards), cards & (cards - 1)
        if not suit >> card & 1:
            suit, bag[END], bag[NEXT_ROW] = suit_of(card, play[TRUMPS]), FIRST, suit_row
            note_suit(bag, play, suit)
            add_rows(net, bag, of_position, of_suit)
            card_row = bag[NEXT_ROW]
        if alike >> card & 1:
            rating += _LOWER_FIRST
        else:
            bag[END], bag[NEXT_ROW] = FIRST, card_row
            note_card(bag, play, card)
            add_rows(net, bag, of_suit, total)
            finish(net, total, layers)
            rating = output(net, layers, 0) * CARD_UNIT
        ratings[card] = rating
        if ratings[card] > ratings[best]:
            best = card
    return best


@jitable
def play_out(weights: Weights, play: Ints) -> None:
    """To the end of the game, each by what he sees."""
    ratings = np.empty(32, np.float32)
    while not is_over(play):
        best = rate_cards(weights, play, ratings)
        lay(play, as_people_play(play, ratings, best) if play[PEOPLE] >> play[TURN] & 1 else best)
