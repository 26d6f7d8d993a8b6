"""The 32 cards, their Augen, and how each kind of game ranks them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import TypeAlias

Card: TypeAlias = str  # the ISS code: suit, then rank, as in "CJ" or "HT"
Seat: TypeAlias = int  # a position in one deal

VORHAND, MITTELHAND, HINTERHAND = SEATS = (0, 1, 2)
SUITS = "CSHD"
PLAIN_RANKS = "ATKQ987"
NULL_RANKS = "AKQJT987"
JACKS = tuple(suit + "J" for suit in SUITS)
DECK = JACKS + tuple(suit + rank for suit in SUITS for rank in PLAIN_RANKS)
AUGEN = {card: {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}.get(card[1], 0) for card in DECK}
ALL_AUGEN = 120
TRUMP = "trump"


class GameType(StrEnum):
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    CLUBS = "C"
    GRAND = "G"
    NULL = "N"
    RAMSCH = "R"


@dataclass(frozen=True, slots=True)
class Order:
    """The ranking of one kind of game. All trumps form one suit, named `TRUMP` (ISkO 4.2)."""

    suits: Mapping[str, tuple[Card, ...]]  # each from high to low
    suit_of: Mapping[Card, str]
    following: Mapping[Card, frozenset[Card]]  # by the card led
    strength: Mapping[Card, Mapping[Card, int]]  # by the card led; 0 cannot take the trick
    place: Mapping[Card, int]  # in a sorted hand

    @property
    def trumps(self) -> tuple[Card, ...]:
        return self.suits.get(TRUMP, ())

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.place.__getitem__))

    def playable(self, hand: tuple[Card, ...], trick: Sequence[Card]) -> tuple[Card, ...]:
        """Follow suit if you can; otherwise anything goes."""
        if not trick:
            return hand
        return tuple(filter(self.following[trick[0]].__contains__, hand)) or hand

    def best(self, trick: Sequence[Card]) -> int:
        """Index of the card that holds the trick."""
        return trick.index(max(trick, key=self.strength[trick[0]].__getitem__))


def _order(game_type: GameType) -> Order:
    if game_type is GameType.NULL:
        suits = {suit: tuple(suit + rank for rank in NULL_RANKS) for suit in SUITS}
    else:
        plain = {suit: tuple(suit + rank for rank in PLAIN_RANKS) for suit in SUITS}
        suits = {TRUMP: JACKS + plain.pop(game_type, ()), **plain}
    suit_of = {card: suit for suit, cards in suits.items() for card in cards}
    place = {card: index for index, card in enumerate(suit_of)}
    strength = {
        suit: {card: len(DECK) - place[card] if suit_of[card] in (TRUMP, suit) else 0 for card in DECK}
        for suit in suits
    }
    following = {suit: frozenset(cards) for suit, cards in suits.items()}
    return Order(
        suits,
        suit_of,
        following={card: following[suit] for card, suit in suit_of.items()},
        strength={card: strength[suit] for card, suit in suit_of.items()},
        place=place,
    )


ORDERS = {game_type: _order(game_type) for game_type in GameType}
in_deck_order = ORDERS[GameType.GRAND].sort


def augen(cards: Iterable[Card]) -> int:
    return sum(map(AUGEN.__getitem__, cards))


def shuffled(random: Random) -> tuple[Card, ...]:
    """A deal: ten cards each for Vorhand, Mittelhand and Hinterhand, then the skat."""
    return tuple(random.sample(DECK, len(DECK)))
