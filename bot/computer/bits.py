"""Sets of cards as bits. A card's bit is its place in the game's order: trumps first, each suit from high to low.

All suit games thus look alike, and a kind of game is told by its set of trumps alone.
"""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from bot.computer.jit import instruction, jitable, when_compiled
from rules import DECK, Card, GameType
from rules.cards import AUGEN, ORDERS, Order

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]


def bits_of(cards: Iterable[Card], order: Order) -> int:
    return sum(1 << order.place[card] for card in cards)


def cards_of(bits: int, order: Order) -> tuple[Card, ...]:
    return tuple(card for card, place in order.place.items() if bits >> place & 1)


def trumps_of(order: Order) -> int:
    return bits_of(order.trumps, order)


def _by_byte(per_card: Ints) -> Ints:
    """Rows of values by card become tables of their sums: a row for each of the four bytes of a set."""
    sums: Ints = per_card.reshape(-1, 8) @ (np.arange(256) >> np.arange(8)[:, None] & 1)
    return sums


_GRAND, _NULL = ORDERS[GameType.GRAND], ORDERS[GameType.NULL]
ALL_CARDS = bits_of(DECK, _GRAND)
JACKS = trumps_of(_GRAND)
ACES, TENS = (bits_of((card for card in DECK if card[1] == rank), _GRAND) for rank in "AT")
CARD_AUGEN = np.array([AUGEN[card] for card in _GRAND.place])
_SUITS = np.array([bits_of(_GRAND.following[card], _GRAND) for card in _GRAND.place])
_NULL_SUITS = np.array([bits_of(_NULL.following[card], _NULL) for card in _NULL.place])
_BYTE_AUGEN = _by_byte(CARD_AUGEN)
# The cards that have a higher one in their suit, the jacks counting as a suit of their own.
UNDER_ANOTHER = sum(bits_of(suit[1:], _GRAND) for suit in _GRAND.suits.values())
NULL_UNDER_ANOTHER = sum(bits_of(suit[1:], _NULL) for suit in _NULL.suits.values())

GAMES = tuple(GameType)  # compiled code names a kind of game by its index here
GRAND, NULL, RAMSCH = map(GAMES.index, (GameType.GRAND, GameType.NULL, GameType.RAMSCH))
GAME_TRUMPS = np.array([trumps_of(ORDERS[game]) for game in GAMES])
_PLACES = np.array([[ORDERS[game].place[card] for card in DECK] for game in GAMES])
_TO_GAME, _TO_DECK = _by_byte(1 << _PLACES), _by_byte(1 << _PLACES.argsort())

_count_ones = instruction(lambda builder, value: builder.ctpop(value))
_trailing_zeros = instruction(lambda builder, value: builder.cttz(value, ir.IntType(1)(0)))
_leading_zeros = instruction(lambda builder, value: builder.ctlz(value, ir.IntType(1)(0)))


def count(cards: int) -> int:
    return int(cards).bit_count()


def highest(cards: int) -> int:
    return int(cards & -cards).bit_length() - 1


def lowest(cards: int) -> int:
    return int(cards).bit_length() - 1


when_compiled(count)(lambda cards: _count_ones(cards))
when_compiled(highest)(lambda cards: _trailing_zeros(cards))
when_compiled(lowest)(lambda cards: 63 - _leading_zeros(cards))


@jitable
def no_cards() -> int:
    """For recursive calls. A literal 0 there makes Numba compile a second version, and its cache then fails to load."""
    return highest(1)


@jitable
def augen_of(card: int) -> int:
    return int(CARD_AUGEN[card & 31])


@jitable
def _sum_of(cards: int, table: Ints, row: int) -> int:
    low = table[row, cards & 255] + table[row + 1, cards >> 8 & 255]
    return int(low + table[row + 2, cards >> 16 & 255] + table[row + 3, cards >> 24 & 255])


@jitable
def augen_in(cards: int) -> int:
    return _sum_of(cards, _BYTE_AUGEN, 0)


@jitable
def in_game_order(cards: int, game: int) -> int:
    """From the order of the deck, which is that of a Grand."""
    return _sum_of(cards, _TO_GAME, 4 * game)


@jitable
def in_deck_order(cards: int, game: int) -> int:
    return _sum_of(cards, _TO_DECK, 4 * game)


@jitable
def any_of(cards: int, chance: float) -> int:
    """The card that a number from 0 up to 1 picks."""
    for _ in range(int(chance * count(cards))):
        cards &= cards - 1
    return highest(cards)


@jitable
def suit_of(card: int, trumps: int) -> int:
    if trumps >> card & 1:
        return trumps
    return int(_SUITS[card & 31] if trumps else _NULL_SUITS[card & 31])


@jitable
def beating(card: int, trumps: int) -> int:
    """The cards that take a trick which this one holds."""
    return (suit_of(card, trumps) | trumps) & ((1 << card) - 1)


@jitable
def playable(hand: int, suit: int) -> int:
    return hand & suit if hand & suit else hand


@jitable
def above(cards: int, rivals: int) -> int:
    """Those of the cards that are higher than every rival."""
    return cards & ((rivals & -rivals) - 1)


@jitable
def next_in_run(cards: int, live: int, linked: int) -> int:
    """Those of the cards whose next higher live card is among them too. Runs pass only through `linked` places."""
    return (((cards << 1) & linked) + (~live & linked)) & cards & linked


@jitable
def exposed(hand: int, others: int) -> int:
    """The suits of a Null in which the hand cannot duck every card that the others may lead."""
    suits, rest = 0, hand
    while rest:
        suit = suit_of(highest(rest), 0)
        rest &= ~suit
        own, theirs = hand & suit, others & suit
        while own and theirs and lowest(own) > lowest(theirs):
            own, theirs = own ^ 1 << lowest(own), theirs ^ 1 << lowest(theirs)
        if own and theirs:
            suits |= suit
    return suits


@jitable
def trick_winner(first: int, second: int, third: int, trumps: int) -> int:
    """Counted from the leader."""
    if beating(first, trumps) >> second & 1:
        return 2 if beating(second, trumps) >> third & 1 else 1
    return 2 if beating(first, trumps) >> third & 1 else 0


@jitable
def from_seat(seat: int, first: int, second: int, third: int) -> tuple[int, int, int]:
    """The three hands in order of play when this one leads."""
    if seat == 0:
        return first, second, third
    return (second, third, first) if seat == 1 else (third, first, second)
