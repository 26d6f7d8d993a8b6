"""What a hand is worth before play: networks for the auction, for a game's outcome, and for what declarers hold.

Hands come in the order of the deck. `rivals` are the highest bids of the next and the previous player.
"""

import numpy as np

from bot.computer.bits import (
    ACES,
    ALL_CARDS,
    GAME_TRUMPS,
    GAMES,
    GRAND,
    JACKS,
    NULL,
    TENS,
    Floats,
    Ints,
    augen_in,
    bits_of,
    count,
    exposed,
    highest,
    in_game_order,
    suit_of,
)
from bot.computer.jit import jitable, subroutine
from bot.computer.network import BIDDING_NET, NEXT_ROW, OUTCOME_NETS, TYPICAL_NETS, Weights, evaluate, new_bag, note
from bot.computer.playout import OUTCOMES
from rules import BIDS, GameType
from rules.cards import ORDERS
from rules.contracts import BASE_VALUES, NULL_VALUES

HAND_UNIT = 100.0  # list points in one unit of the networks' output
_BASES = np.array([BASE_VALUES.get(game, NULL_VALUES[False, False]) for game in GAMES])
_PLAIN_SUITS = np.array([bits_of(ORDERS[GameType.GRAND].suits[game], ORDERS[GameType.GRAND]) for game in GAMES[:GRAND]])
_BID_STEPS = np.searchsorted(BIDS, np.arange(BIDS[-1] + 1), side="right")
_BID_BANDS = np.searchsorted([18, 20, 23, 24, 27, 35, 40], np.arange(BIDS[-1] + 1), side="right")


@jitable
def spitzen_in(cards: int, trumps: int) -> int:
    """With or without so many."""
    return highest((~cards if cards & 1 else cards) | ~trumps)


@jitable
def _named(rivals: tuple[int, int], game: int) -> int:
    """The suits that the rivals' last bids point to."""
    cards = 0
    for suit in range(GRAND):
        for bid in rivals:
            if bid and bid % _BASES[suit] == 0:
                cards |= _PLAIN_SUITS[suit]
    return in_game_order(cards, game)


@jitable
def _levels_short(cards: int, game: int, bid: int) -> int:
    """0 if the plain game covers the bid with a level to spare, 1 if just, and so on."""
    return max(0, int(-(-bid // _BASES[game])) - spitzen_in(cards, GAME_TRUMPS[game]))


@jitable
def _note_rivals(bag: Ints, seat: int, rivals: tuple[int, int], jacks: int) -> None:
    following, previous = _BID_BANDS[rivals[0]], _BID_BANDS[rivals[1]]
    note(bag, seat, 3, following, 8, 0, 1)
    note(bag, seat, 3, previous, 8, 0, 1)
    note(bag, max(following, previous), 8, count(jacks), 5, 0, 1)


@jitable
def _note_suits(bag: Ints, hand: int, skat: int, named: int, trumps: int) -> None:
    row, rest = bag[NEXT_ROW], ALL_CARDS & ~trumps
    while rest:
        top = highest(rest)
        suit = suit_of(top, trumps)
        rest &= ~suit
        bag[NEXT_ROW] = row  # the plain suits share their features
        own, laid_away = (hand & suit) >> top, (skat & suit) >> top
        kind = own & 7 if trumps else own >> 5
        note(bag, own, 128 if trumps else 256, 0, 1, 0, 1)
        note(bag, kind, 8, count(own), 6, count(laid_away), 3)
        note(bag, kind & 3, 4, count(own), 4, laid_away & 3, 4)
        note(bag, kind & 3, 4, count(own), 5, int(named & suit == suit or count(named & suit) > 4), 2)


@subroutine
def declaration_bag(hand: int, skat: int, game: int, ouvert: int, seat: int, rivals: tuple[int, int]) -> Ints:
    """The skat is empty in a Hand game."""
    bag, trumps, named, hand_game = new_bag(), GAME_TRUMPS[game], _named(rivals, game), int(skat == 0)
    _note_rivals(bag, seat, rivals, hand & JACKS)
    hand, skat = in_game_order(hand, game), in_game_order(skat, game)
    _note_suits(bag, hand, skat, named, trumps)
    if game == NULL:
        risky = exposed(hand, ALL_CARDS & ~hand & ~skat)
        note(bag, count(risky) // 8, 4, seat, 3, 2 * ouvert + hand_game, 4)
        note(bag, count(risky & hand), 8, count(risky) // 8, 4, ouvert, 2)
        return bag
    length, side = count(hand & trumps), hand & ~trumps
    note(bag, hand & JACKS, 16, seat, 3, hand_game, 2)
    note(bag, hand & JACKS, 16, length, 9, 0, 1)
    note(bag, (hand & trumps) >> 4, 128, 0, 1, 0, 1)
    note(bag, (hand & trumps) >> 4 & 3, 4, length, 9, int(named & trumps != 0), 2)
    note(bag, length, 9, count(side & ACES), 5, count(side & TENS & side << 1), 3)
    note(bag, count(side & ACES), 5, count(side & TENS), 5, seat, 3)
    note(bag, augen_in(skat), 23, hand_game, 2, count(skat & trumps), 2)
    return bag


@jitable
def net_for(first: int, game: int) -> int:
    return first + max(0, game - GRAND + 1)


@subroutine
def chances(
    weights: Weights, hand: int, skat: int, game: int, ouvert: int, seat: int, rivals: tuple[int, int]
) -> Floats:
    """Of each outcome, in the first entries."""
    odds = evaluate(
        weights[net_for(OUTCOME_NETS, game)], declaration_bag(hand, skat, game, ouvert, seat, rivals), OUTCOMES
    )
    total = 0.0
    for outcome in range(OUTCOMES):
        odds[outcome] = np.exp(min(odds[outcome], 60.0))
        total += odds[outcome]
    for outcome in range(OUTCOMES):
        odds[outcome] /= total
    return odds


@subroutine
def typical_bag(hand: int, skat: int, game: int, ouvert: int, seat: int, bid: int) -> Ints:
    bag = declaration_bag(hand, skat, game, ouvert, seat, (0, 0))
    note(bag, _levels_short(in_game_order(hand | skat, game), game, bid), 5, _BID_BANDS[bid], 8, int(skat == 0), 2)
    return bag


@jitable
def typicality(weights: Weights, hand: int, skat: int, game: int, ouvert: int, seat: int, bid: int) -> float:
    """The logarithm of how often a declarer of this game keeps and discards these cards, up to a constant."""
    return float(evaluate(weights[net_for(TYPICAL_NETS, game)], typical_bag(hand, skat, game, ouvert, seat, bid), 1)[0])


@subroutine
def bidding_bag(hand: int, seat: int, bid: int, rivals: tuple[int, int]) -> Ints:
    bag, jacks, band = new_bag(), hand & JACKS, _BID_BANDS[bid]
    _note_rivals(bag, seat, rivals, jacks)
    _note_suits(bag, hand, 0, _named(rivals, GRAND), JACKS)
    note(bag, jacks, 16, seat, 3, 0, 1)
    note(bag, jacks, 16, band, 8, 0, 1)
    note(bag, _BID_STEPS[bid], 28, spitzen_in(hand, JACKS) - 1, 4, 0, 1)
    note(bag, count(jacks), 5, count(hand & ACES), 5, count(hand & TENS), 4)
    note(bag, _levels_short(hand, GRAND, bid), 4, hand & 1, 2, count(jacks), 5)
    null = in_game_order(hand, NULL)
    risky = exposed(null, ALL_CARDS & ~null)
    note(bag, count(risky & null), 9, count(risky) // 8, 4, int(bid > _BASES[NULL]) + int(bid > 2 * _BASES[NULL]), 3)
    row = bag[NEXT_ROW]
    for game in range(GRAND):
        bag[NEXT_ROW] = row
        cards = in_game_order(hand, game)
        length = count(cards & GAME_TRUMPS[game])
        note(bag, length, 9, _levels_short(cards, game, bid), 5, hand & 1, 2)
        note(bag, length, 9, game, 4, 0, 1)
        note(bag, (null >> 8 * game & 255) >> 3, 32, count(null >> 8 * game & 7), 3, 0, 1)
    return bag


@jitable
def worth_with_skat(weights: Weights, hand: int, seat: int, bid: int, rivals: tuple[int, int]) -> float:
    """The list points to expect from getting the game at this bid and picking up."""
    return float(evaluate(weights[BIDDING_NET], bidding_bag(hand, seat, bid, rivals), 1)[0]) * HAND_UNIT
