"""What the computer hands back besides its moves: a hint and a review."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from rules import Card, Contract, Seat


class Strength(IntEnum):
    EASY = 1
    MIDDLING = 2
    STRONG = 3


class Reason(StrEnum):
    """Why the computer would make a move. Each must be true of the position, as far as the seat can see it."""

    ONLY_MOVE = auto()
    BEST_ON_AVERAGE = auto()  # did best over the deals that were tried, and nothing plainer can be said

    # Before the first card.
    WORTH_BIDDING = auto()
    NEEDS_THE_SKAT = auto()  # the ten cards alone do not cover the bid
    TOO_WEAK = auto()
    BID_TOO_HIGH = auto()
    SKAT_HELPS = auto()
    BEST_GAME = auto()
    SAFE_ENOUGH = auto()  # to push the skat on unseen
    SKAT_MAY_RELIEVE = auto()
    PASS_ON_DANGER = auto()

    # Any card.
    ALL_ALIKE = auto()
    REACHES_61 = auto()
    REACHES_60 = auto()
    SURE_TRICK = auto()
    VOID_SUIT = auto()  # the last of its suit, with a trump in hand

    # Leading.
    DRAW_FROM_THE_TOP = auto()
    DRAW_TRUMPS = auto()
    HIGHEST_LEFT = auto()
    FORCE_OUT = auto()  # with the one card that stands above his best in the suit
    PARTNER_MAY_TRUMP = auto()
    MAKE_HIM_TRUMP = auto()
    PARTNERS_SUIT = auto()
    SHORT_WAY = auto()
    LONG_WAY = auto()
    LONG_SUIT = auto()
    OPEN_NO_SUIT = auto()
    CHEAP_LEAD = auto()

    # Following.
    BRING_HOME = auto()
    TAKE_CHEAPLY = auto()
    TRUMP_IN = auto()
    TRUMP_AHEAD = auto()  # an opponent may yet trump higher
    GET_AHEAD = auto()  # an opponent may yet take it
    TAKE_OVER = auto()  # from the partner
    SMEAR = auto()  # the trick is the partner's for sure
    SMEAR_ON_A_CHANCE = auto()  # the declarer may yet take it
    COUNT_ON_PARTNER = auto()  # he may yet take it from the declarer
    LEAVE_TO_PARTNER = auto()
    SAVE_TRUMPS = auto()
    HOLD_BACK = auto()  # with the card that would have got ahead
    GIVE_LITTLE = auto()
    KEEP_GUARD = auto()  # with the card that a cheaper discard would leave bare
    KEEP_HIGHER = auto()  # with the highest card that he keeps in the suit

    # Null and Ramsch.
    JUST_UNDER = auto()
    STAY_UNDER = auto()
    SHED_DANGER = auto()
    SHED_AUGEN = auto()
    SHED_HIGH = auto()
    SHORTEN_SUIT = auto()
    LAST_OF_SUIT = auto()
    LOW_CARD = auto()
    LEAVE_TO_DECLARER = auto()
    LET_PARTNER_SHED = auto()
    GAIN_THE_LEAD = auto()
    CHEAP_TRICK = auto()


class Plan(NamedTuple):
    """The game that some cards are good for."""

    contract: Contract
    spitzen: int
    trumps: int
    aces: int  # outside trumps
    limit: int = 0  # how far to bid
    beyond: tuple[int, Contract] | None = None  # past this bid it takes that game instead


class Chance(NamedTuple):
    """That the mover's side wins after this move."""

    move: str
    share: float


class Hint(NamedTuple):
    move: str
    reason: Reason
    about: Card = ""  # another card that the reason speaks of
    plan: Plan | None = None
    chances: tuple[Chance, ...] = ()  # with this move, then with the next best


class Decision(StrEnum):
    BID = auto()
    PASS = auto()
    HAND_OR_SKAT = auto()
    DISCARD = auto()
    GAME = auto()
    CARD = auto()


class Mistake(NamedTuple):
    """A move that clearly cost something, judged from what its seat could see."""

    at: int  # how many moves came before it
    seat: Seat
    decision: Decision
    played: str
    better: Hint  # its chances are those of the better move and of the one played
    cost: int  # in list points


class TurningPoint(NamedTuple):
    """A card after which the open-card outcome was another."""

    at: int  # how many moves came before it
    seat: Seat
    played: Card
    better: Card
    decisive: bool  # it turned winning into losing or back; else it changed only Schneider


class Hindsight(NamedTuple):
    winnable: bool  # from the declaration on, with open cards: announcement and bid included
    best_augen: int | None  # None in a Null
    turning_points: tuple[TurningPoint, ...]


class Review(NamedTuple):
    """For one seat."""

    mistakes: tuple[Mistake, ...]
    hindsight: Hindsight | None  # of a declared game
