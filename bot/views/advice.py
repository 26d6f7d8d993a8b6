"""What the computer hands back besides its moves: a hint and a review."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from rules import Card, Seat


class Strength(IntEnum):
    EASY = 1
    MIDDLING = 2
    STRONG = 3


class Reason(StrEnum):
    """Why the computer would make a move. Each must be true of the position, as far as the seat can see it."""

    ONLY_MOVE = auto()
    WORTH_BIDDING = auto()  # with `contract`, the game it has in mind
    TOO_WEAK = auto()
    BID_TOO_HIGH = auto()
    SKAT_HELPS = auto()
    BEST_GAME = auto()  # with `contract`
    DRAW_TRUMPS = auto()
    HIGHEST_LEFT = auto()  # leads the highest card still out in its suit
    TAKE_TRICK = auto()  # beats what lies on the table
    TRUMP_IN = auto()
    SMEAR = auto()  # Augen for the partner, who holds the trick
    GIVE_LITTLE = auto()  # the fewest Augen to a trick that the other side holds
    STAY_UNDER = auto()  # Null or Ramsch: does not take the trick
    BEST_ON_AVERAGE = auto()  # did best over the deals that were tried


class Hint(NamedTuple):
    move: str
    reason: Reason
    contract: str = ""  # an ISS code


class TurningPoint(NamedTuple):
    """A card after which the open-card outcome was another."""

    trick: int  # from 1
    seat: Seat
    played: Card
    better: Card
    augen_before: int | None  # the declarer's under best play; None in a Null
    augen_after: int | None
    decisive: bool  # it turned winning into losing or back; else it changed only Schneider


class Review(NamedTuple):
    winnable: bool  # from the declaration on, with open cards: announcement and bid included
    best_augen: int | None  # None in a Null
    turning_points: tuple[TurningPoint, ...]
