"""What a seat can tell for certain about the trick and the other hands, as an attentive player would."""

from collections.abc import Sequence

from rules import DECK, Card, Seat, SeatView
from rules.cards import SEATS, augen

FAT = 10  # Augen of a ten; the ace is fat too


class Sight:
    def __init__(self, view: SeatView) -> None:
        assert view.seat is not None
        self.view, self.seat, self.order = view, view.seat, view.order
        self.declaring = view.seat == view.declarer
        played = (card for seat in SEATS for card in view.played_by(seat))
        put_away = view.discards if self.declaring else ()  # what is pushed on in a Ramsch may be picked up
        self.out = set(DECK).difference(view.hand, put_away, played)
        others = [seat for seat in SEATS if seat != view.seat]
        self.opponents = [seat for seat in others if view.declarer in (None, view.seat, seat)]
        self.partner = next((seat for seat in others if seat not in self.opponents), None)
        self.behind = [(self.seat + step) % 3 for step in range(1, 3 - len(view.trick))]  # yet to play to this trick

    def may_hold(self, seat: Seat) -> set[Card]:
        view = self.view
        if view.open_cards and seat == view.declarer:
            return set(view.open_cards)
        cards = self.out.difference(view.open_cards or ())
        for leader, trick in (*((each.leader, each.cards) for each in view.tricks), (view.leader, view.trick)):
            for card in trick[(seat - leader) % 3 :][:1]:
                if card not in self.order.following[trick[0]]:
                    cards -= self.order.following[trick[0]]
        return cards

    def lacks(self, seat: Seat, card: Card) -> bool:
        """He surely has none of this card's suit."""
        return self.order.following[card].isdisjoint(self.may_hold(seat))

    def may_trump(self, seat: Seat) -> bool:
        return not self.may_hold(seat).isdisjoint(self.order.trumps)

    def may_beat(self, seat: Seat | None, trick: Sequence[Card]) -> bool:
        if seat not in self.behind or seat is None:
            return False
        cards = tuple(self.may_hold(seat))
        if self.view.open_cards and seat == self.view.declarer:
            cards = self.order.playable(cards, trick)
        return any(self.order.best((*trick, card)) == len(trick) for card in cards)

    def holder(self, card: Card) -> Seat:
        """Who is ahead in the trick once this card lies on it."""
        return (self.view.leader + self.order.best((*self.view.trick, card))) % 3

    def secures(self, card: Card) -> bool:
        """With this card the trick goes to the seat's side, whatever follows."""
        trick = (*self.view.trick, card)
        return self.holder(card) not in self.opponents and not any(self.may_beat(s, trick) for s in self.opponents)

    def own(self, card: Card) -> tuple[Card, ...]:
        """The seat's cards of this suit, from high to low."""
        return self.order.sort(self.order.following[card].intersection(self.view.hand))

    def above(self, card: Card) -> tuple[Card, ...]:
        """The higher cards of its suit that are still out."""
        suit = self.out & self.order.following[card]
        return self.order.sort(each for each in suit if self.order.place[each] < self.order.place[card])

    def below(self, card: Card) -> set[Card]:
        return (self.out & self.order.following[card]).difference(self.above(card))

    def augen_home(self) -> int:
        """What the seat knows its side to have."""
        taken = sum(augen(trick.cards) for trick in self.view.tricks if trick.winner not in self.opponents)
        return taken + augen(self.view.discards)
