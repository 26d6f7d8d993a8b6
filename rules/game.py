"""The state of one deal. It holds every secret: only `view.view_for` may leave the table."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from rules.cards import DECK, MITTELHAND, SEATS, VORHAND, Card, Seat, augen, in_deck_order
from rules.contracts import Contract
from rules.errors import Fault, IllegalMove
from rules.house import OFFICIAL, HouseRules

Move: TypeAlias = tuple[Seat, str]
Hands: TypeAlias = tuple[tuple[Card, ...], ...]


class Phase(StrEnum):
    AUCTION = auto()
    SKAT = auto()  # the declarer picks up or plays Hand
    DECLARING = auto()  # he holds twelve cards
    PUSHING = auto()  # Schieberamsch: each in turn takes the skat or pushes it on
    PLAY = auto()
    OVER = auto()


class Act(StrEnum):
    """Moves that are neither a number, a contract nor a card. The last nine are not in the ISS format."""

    HOLD = "y"
    PASS = "p"
    PICK_UP = "s"
    SHOW = "SC"
    THROW_IN = "RE"
    TIME_OUT = "TI"
    LEAVE = "LE"
    GIVE_UP = "GU"
    CLAIM = "CL"
    ACCEPT = "AC"
    PLAY_ON = "PO"
    WALK_OUT = "WO"
    VIOLATION = "VI"
    KONTRA = "KO"
    RE = "KR"
    PUSH = "PU"


class End(StrEnum):
    PLAYED = auto()
    PASSED = auto()
    BROKEN_OFF = auto()  # before a game was declared
    CLAIMED = auto()
    GIVEN_UP = auto()
    THROWN_IN = auto()
    REVOKE = auto()
    WRONG_LEAD = auto()


class Trick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat


class Offer(NamedTuple):
    """An open proposal to end the game: `Act.GIVE_UP` or `Act.CLAIM`."""

    act: Act
    by: Seat
    waiting_for: tuple[Seat, ...]
    step: int  # at which it was made


class Game(NamedTuple):
    # The first five fields change with every card; `after_card` relies on their order.
    turn: Seat
    hands: Hands
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    moves: tuple[Move, ...]

    deal: tuple[Card, ...]
    skat: tuple[Card, ...]  # as it lies now: the discards, once there are any
    rules: HouseRules
    bock: bool
    phase: Phase = Phase.AUCTION
    bid: int = 0
    caller: Seat = MITTELHAND  # who names the bids
    listener: Seat = VORHAND
    declarer: Seat | None = None
    contract: Contract | None = None
    shown: bool = False  # the declarer's cards lie open
    kontra_by: Seat | None = None
    re: bool = False
    pushes: int = 0
    resigned: tuple[Seat, ...] = ()  # defenders who threw in
    giving_up: tuple[Seat, ...] = ()  # a defender who would give up, unknown to the others
    offer: Offer | None = None
    asides: int = 0  # how many of the moves were made outside the order of play
    end: End | None = None
    ended_by: Seat | None = None

    @property
    def step(self) -> int:
        """The count of moves made in turn. Acts outside the order of play, some of them secret, leave it alone."""
        return len(self.moves) - self.asides

    @property
    def defenders(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat != self.declarer)

    def augen_taken(self, seats: Sequence[Seat]) -> int:
        return sum(augen(trick.cards) for trick in self.tricks if trick.winner in seats)

    def with_hand(self, seat: Seat, hand: tuple[Card, ...]) -> Hands:
        hands = list(self.hands)
        hands[seat] = hand
        return tuple(hands)

    def after_card(
        self, turn: Seat, hands: Hands, trick: tuple[Card, ...], tricks: tuple[Trick, ...], move: Move
    ) -> "Game":
        """`_replace` for the fields that a card changes, at a quarter of its cost."""
        return tuple.__new__(Game, (turn, hands, trick, tricks, (*self.moves, move)) + self[5:])  # noqa: RUF005

    def ended(self, end: End, by: Seat | None = None) -> "Game":
        return self._replace(phase=Phase.OVER, end=end, ended_by=by, offer=None)


_ALL_CARDS = frozenset(DECK)


def new_game(deal: Sequence[Card], rules: HouseRules = OFFICIAL, *, bock: bool = False) -> Game:
    if len(deal) != len(DECK) or _ALL_CARDS.difference(deal):
        raise IllegalMove(Fault.BAD_DEAL)
    hands = (in_deck_order(deal[:10]), in_deck_order(deal[10:20]), in_deck_order(deal[20:30]))
    return Game(MITTELHAND, hands, (), (), (), tuple(deal), tuple(deal[30:]), rules, bock)
