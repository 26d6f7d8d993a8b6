"""What a seat may know. A view lists it, so that a new secret stays hidden."""

from typing import NamedTuple

from rules import kontra
from rules.auction import spoken
from rules.cards import ORDERS, Card, GameType, Order, Seat, in_deck_order
from rules.contracts import Contract
from rules.game import Act, End, Game, Move, Offer, Phase, Trick
from rules.house import HouseRules
from rules.moves import legal_moves


class SeatView(NamedTuple):
    seat: Seat | None  # None: an onlooker
    rules: HouseRules
    bock: bool
    phase: Phase
    step: int
    turn: Seat
    auction: tuple[Move, ...]
    bid: int
    caller: Seat
    listener: Seat
    declarer: Seat | None
    contract: Contract | None
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]  # what an attentive player remembers; a screen shows only the last
    open_cards: tuple[Card, ...] | None  # the declarer's, if they lie open
    kontra_by: Seat | None
    re: bool
    pushes: int
    offer: Offer | None
    violation: tuple[Seat, Card] | None = None  # the card that ended the game
    hand: tuple[Card, ...] = ()
    picked_up: tuple[Card, ...] = ()  # the skat as this seat found it
    discards: tuple[Card, ...] = ()
    legal: tuple[str, ...] = ()  # if on turn
    may_kontra: bool = False
    may_re: bool = False
    giving_up: bool = False  # this seat's own secret offer

    @property
    def order(self) -> Order:
        return ORDERS[self.contract.game_type if self.contract else GameType.GRAND]

    @property
    def leader(self) -> Seat:
        return (self.turn - len(self.trick)) % 3

    def played_by(self, seat: Seat) -> tuple[Card, ...]:
        done = tuple(trick.cards[(seat - trick.leader) % 3] for trick in self.tricks)
        return done + self.trick[(seat - self.leader) % 3 :][:1]


def view_for(game: Game, seat: Seat | None) -> SeatView:
    picked_up, discards = ((), ()) if seat is None else _skat_seen(game, seat)
    violated = game.end in (End.REVOKE, End.WRONG_LEAD)
    return SeatView(
        seat=seat,
        rules=game.rules,
        bock=game.bock,
        phase=game.phase,
        step=game.step,
        turn=game.turn,
        auction=spoken(game.moves),
        bid=game.bid,
        caller=game.caller,
        listener=game.listener,
        declarer=game.declarer,
        contract=game.contract,
        trick=game.trick,
        tricks=game.tricks,
        open_cards=game.hands[game.declarer] if game.shown and game.declarer is not None else None,
        kontra_by=game.kontra_by,
        re=game.re,
        pushes=game.pushes,
        offer=game.offer,
        violation=(game.moves[-1][0], game.moves[-1][1][-2:]) if violated else None,
        hand=() if seat is None else game.hands[seat],
        picked_up=picked_up,
        discards=discards,
        legal=legal_moves(game) if seat == game.turn else (),
        may_kontra=seat is not None and kontra.may_kontra(game, seat),
        may_re=seat is not None and kontra.may_re(game, seat),
        giving_up=seat in game.giving_up,
    )


def _skat_seen(game: Game, seat: Seat) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The two cards that this seat picked up, and the two it put away. In a Hand game even the declarer saw none."""
    if (seat, Act.PICK_UP) not in game.moves:
        return (), ()
    found = game.deal[30:]
    for mover, word in game.moves:
        if "." in word and not word.startswith(Act.VIOLATION):
            put_away = tuple(word.split(".")[1:])
            if mover == seat:
                return in_deck_order(found), in_deck_order(put_away)
            found = put_away
    return in_deck_order(found), ()
