"""One deal in XSkat's window: what its screen shows becomes a seat's view, and our moves become clicks."""

from rules import Contract
from rules.game import Act
from rules.masked import read_view
from rules.records import HIDDEN

XSKATS_DECK = [suit + rank for suit in "DHSC" for rank in "ATKQJ987"]
TABLE = 0  # the window under the dialogs

# Dialogs are told by their size, and their buttons by their place, both in letters.
ASKS_HAND, ASKS_GAME = (23, 7), (43, 13)
HAND, PICK_UP, DECLARE = (2, 3), (13, 3), (15, 9)
GAMES = {"D": (2, 3), "H": (12, 3), "S": (22, 3), "C": (32, 3), "N": (2, 5), "G": (22, 5)}
ANNOUNCEMENTS = {"O": (29, 7), "Z": (15, 7), "S": (2, 7)}  # each includes those after it
MARKS = {"hand": "H", "schneider": "S", "schwarz": "Z", "ouvert": "O"}

# On the table, in pixels.
CARD_WIDTH, MIDDLE = 64, 320
OPEN_ROW, THEIR_CALLS, TRICK_ROW, OUR_ROW = 3, 117, 145, 304
SEATS_ON = {288: 0, 224: 1, 352: 2}  # by a card's place in the trick
YES, PASS, DISCARD = (TABLE, 286, 260), (TABLE, 350, 260), (TABLE, 316, 260)


class Seat:
    def __init__(self, seat, player):
        self.seat, self.player = seat, player
        self.slots, self.skat, self.dealt, self.shown = {}, [None, None], None, set()
        self.calls = []
        self.declarer, self.game, self.marks = None, None, set()
        self.declaration, self.cards = [], []  # pairs of mover and move; the first only if we declare

    def see_card(self, x, y, card):
        if y == OUR_ROW:
            self.slots[x // CARD_WIDTH] = card
        elif y == TRICK_ROW and x in SEATS_ON:
            self.cards.append(((self.seat + SEATS_ON[x]) % 3, card))
        elif y == TRICK_ROW and self.declarer == self.seat:
            self.skat[x == MIDDLE] = card
        elif y == OPEN_ROW and self.game:
            self.shown.add(card)

    def see_text(self, x, y, text):
        speaker = (self.seat + (1 if x < MIDDLE else 2)) % 3
        if y == THEIR_CALLS and (text.isdigit() or text in ("Yes", "Pass")):
            self.calls.append((speaker, {"Yes": Act.HOLD, "Pass": Act.PASS}.get(text, text)))
        elif text.startswith("plays "):
            self.declarer, self.game = speaker, text.removeprefix("plays ")[0]
        elif self.game and text in ("Hand", "ouvert", "ouvert Hand", "Schneider", "Schwarz"):
            self.marks |= set(text.lower().split())

    def hand_or_skat(self):
        """The buttons to press."""
        self.declarer = self.seat
        self.declaration.append((self.seat, move := self._ask()))
        return [PICK_UP if move == Act.PICK_UP else HAND]

    def declare(self):
        """The buttons to press."""
        self.game, *marks = self.declaration[-1][1].split(".")[0]
        announced = [button for mark, button in ANNOUNCEMENTS.items() if mark in marks]
        return [GAMES[self.game], *announced[:1], DECLARE]

    def move(self):
        """The next click on the table."""
        if self.game:
            return self._touch(self._ask())
        if self.declarer is None:
            self.calls.append((self.seat, call := self._ask()))
            return PASS if call == Act.PASS else YES
        if len(self.declaration) == 1:
            self.declaration.append(("w", ".".join(self.skat)))
            self.declaration.append((self.seat, self._ask()))
        to_discard = [card for card in self.declaration[-1][1].split(".")[1:] if card not in self.skat]
        return self._touch(to_discard[0]) if to_discard else DISCARD

    def _touch(self, card):
        slot = next(slot for slot, held in self.slots.items() if held == card)
        return TABLE, CARD_WIDTH * slot + 30, OUR_ROW + 46

    def _ask(self):
        self.dealt = self.dealt or list(self.slots.values())
        deal = [HIDDEN] * 32
        deal[self.seat * 10 : self.seat * 10 + 10] = self.dealt
        moves = [("w", ".".join(deal)), *self.calls, *(self.declaration or self._their_declaration()), *self.cards]
        return self.player(read_view(" ".join([str(self.seat), *(f"{mover} {move}" for mover, move in moves)])))

    def _their_declaration(self):
        if not self.game:
            return []
        code = self.game + "".join(mark for word, mark in MARKS.items() if word in self.marks)
        played = {card for seat, card in self.cards if seat == self.declarer}
        shown = sorted(self.shown | played) if "ouvert" in self.marks else []
        if Contract.parse(code).hand:
            return [(self.declarer, ".".join([code, *shown]))]
        unseen = f"{HIDDEN}.{HIDDEN}"
        return [(self.declarer, Act.PICK_UP), ("w", unseen), (self.declarer, ".".join([code, unseen, *shown]))]
