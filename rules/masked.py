"""A seat's view from ISS moves in which the cards it has not seen are `??`.

The gaps are filled with any cards that fit the play, the game is replayed, and the view hides them again.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from rules.cards import AUGEN, DECK, ORDERS, SEATS, Card, GameType, Seat
from rules.contracts import Contract
from rules.errors import Fault, IllegalMove
from rules.game import Act
from rules.house import OFFICIAL
from rules.records import HIDDEN, LONGEST_RECORD, BadRecord, RecordFlaw, play_moves
from rules.view import SeatView, view_for

_SKAT = 3  # a fourth place for a card, after the three hands
_SIZES = (10, 10, 10, 2)
_SEAT_NAMES = tuple(map(str, SEATS))


def read_view(line: str) -> SeatView:
    """From `SEAT MOVES…`, for a seat that is on turn. Raises `BadRecord`."""
    if len(line) > LONGEST_RECORD:
        raise BadRecord(RecordFlaw.TOO_LONG)
    name, *words = line.split() or [""]
    if name not in _SEAT_NAMES:
        raise BadRecord(RecordFlaw.NO_SUCH_SEAT, text=name)
    seen = _Seen(int(name), words)
    _, game, waiting, _ = play_moves(seen.filled_in(), OFFICIAL._replace(any_bid=True))
    view = view_for(game, seen.seat)
    if game.end or not view.legal:
        raise BadRecord(Fault.GAME_OVER if game.end else Fault.NOT_YOUR_TURN)
    if waiting:
        raise BadRecord(Fault.BAD_DISCARD, len(words) // 2, " ".join(words[-2:]))
    if seen.picker == seen.seat and len(seen.found) != 2:
        raise BadRecord(RecordFlaw.WRONG_SKAT)
    if seen.declarer != seen.seat and not seen.held[seen.declarer].issuperset(view.open_cards or ()):
        return view._replace(open_cards=None)  # the line did not list them
    return view


def _cards(words: Sequence[str]) -> list[Card]:
    return [word for word in words if word in AUGEN]


class _Seen:
    """What the moves tell of where the cards lie when play begins. Whatever is wrong is left for the replay to name."""

    def __init__(self, seat: Seat, words: list[str]) -> None:
        deal = re.split(r"[.|]", words[1]) if len(words) > 1 and words[0] == "w" else []
        self.own = deal[seat * 10 :][:10]
        visible = [card for card in deal if card != HIDDEN]
        if len(deal) != len(DECK) or HIDDEN in self.own or len(set(_cards(visible))) != len(visible):
            raise BadRecord(Fault.BAD_DEAL, 1, " ".join(words[:2]))
        self.seat, self.words, self.declarer = seat, words, seat
        self.held = [set(_cards(deal[place * 10 :][:10])) for place in range(len(_SIZES))]
        self.lacks: list[set[Card]] = [set() for _ in _SIZES]
        self.picker: Seat | None = None
        self.found: list[Card] = []
        self.contract: Contract | None = None
        self.discards_at = 0  # the index of the word that names them
        self.played: list[Card] = []
        for index in range(3, len(words), 2):
            if words[index - 1] in _SEAT_NAMES:
                self._note(int(words[index - 1]), index)
            elif self.picker is not None and not self.found:
                self.found = _cards(words[index].split("."))

    def _note(self, mover: Seat, index: int) -> None:
        word, *cards = self.words[index].split(".")
        if word == Act.PICK_UP:
            self.picker = mover
        elif word in AUGEN and self.contract and not cards:
            self._note_card(mover, word)
        elif word == Act.SHOW:
            self._place(mover, cards)
        elif self.picker == mover and not self.discards_at and self.contract:
            self._note_discards(mover, index, [word, *cards])
        elif not self.contract:
            with suppress(IllegalMove):
                self.contract, self.declarer = Contract.parse(word), mover
                if self.picker is None:
                    self._place(mover, cards)
                elif cards:
                    self._note_discards(mover, index, cards)

    def _note_discards(self, mover: Seat, index: int, cards: list[str]) -> None:
        self.discards_at = index
        if mover != self.seat:
            twelve, discards = self.held[mover] | self.held[_SKAT] | set(self.found), set(_cards(cards[:2]))
            self.held[mover], self.held[_SKAT] = twelve - discards if len(discards) == 2 else set(), discards
            self._place(mover, cards[2:])

    def _note_card(self, mover: Seat, card: Card) -> None:
        suit = ORDERS[self.contract.game_type if self.contract else GameType.GRAND].following
        self.played.append(card)
        lead = self.played[(len(self.played) - 1) // 3 * 3]
        self._place(mover, [card])
        if card not in suit[lead]:
            self.lacks[mover] |= suit[lead]

    def _place(self, place: int, cards: Sequence[str]) -> None:
        taken = set().union(*self.held, self.found if self.picker == self.seat else ())
        for card in _cards(cards):
            if card not in taken and len(self.held[place]) < _SIZES[place]:
                self.held[place].add(card)

    def filled_in(self) -> list[str]:
        places = [set(cards) for cards in self.held]
        if self.picker == self.seat and len(set(self.found).difference(*places[:_SKAT])) == 2:
            places[_SKAT] = set(self.found)
        rest = [card for card in DECK if not any(card in cards for cards in places)]
        # Cards that a hand cannot hold go first, while the other hand still has room.
        for card in sorted(rest, key=lambda card: all(card not in self.lacks[s] for s in SEATS if s != self.seat)):
            roomy = [place for place, size in enumerate(_SIZES) if len(places[place]) < size]
            places[min(roomy, key=lambda place: card in self.lacks[place], default=_SKAT)].add(card)

        words, skat = list(self.words), sorted(places[_SKAT])
        words[1] = ".".join(card for cards in places for card in sorted(cards))
        if self.picker not in (None, self.seat):  # he is taken to have put back what he found
            for index in range(3, len(words), 2):
                if words[index - 1] == "w" and words[index - 2] == Act.PICK_UP:
                    words[index] = ".".join(skat)
            if self.discards_at:
                first = words[self.discards_at].split(".")[0]
                words[self.discards_at] = ".".join(skat if first in (HIDDEN, *DECK) else [first, *skat])
        return words
