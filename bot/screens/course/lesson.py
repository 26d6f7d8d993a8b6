"""What a lesson is made of.

In its words, `{CA}` is a card with its name, `{CA CT}` are faces alone and `{C}` is a suit. `{left}` plays after the
learner and `{right}` before him. No article stands before a German card: it would differ from deck to deck.
"""

from collections.abc import Mapping
from enum import IntEnum, auto
from typing import NamedTuple

from bot.screens.texts import Phrase
from bot.views.terms import Position, Script
from rules import DECK, Card, Seat, apply, new_game

CARD_VALUES = Phrase(
    "Ass 11 · Zehn 10 · König 4 · {queen} 3 · {jack} 2 · sonst 0",
    "Ace 11 · Ten 10 · King 4 · {queen} 3 · {jack} 2 · others 0",
)


class Shown(IntEnum):
    """How much of the table has been explained, and so is shown."""

    TRICKS = auto()
    TRUMPS = auto()
    AUGEN = auto()


class Step(NamedTuple):
    """One move of the learner's."""

    right: str  # the moves that do, with spaces between
    told: Phrase  # what has just happened, and what is new
    task: Phrase
    wrong: Phrase | None = None  # why another move, though legal, is taken back
    special: Mapping[str, Phrase] = {}  # for the moves of which that would not be true
    discarding: "Step | None" = None  # a declaration begins with this
    values: bool = False  # of the games, beneath the cards


class Lesson(NamedTuple):
    title: Phrase
    shown: Shown
    seat: Seat
    hands: tuple[str, str, str]  # Vorhand, Mittelhand, Hinterhand; the other two cards are the skat
    before: str  # the moves that are already made
    moves: tuple[Step | str, ...]  # a word alone is a computer's move
    closing: Phrase
    reminder: Phrase | None = None  # small print on each of its screens

    @property
    def position(self) -> Position:
        dealt: list[Card] = " ".join(self.hands).split()
        game = new_game([*dealt, *(card for card in DECK if card not in dealt)])
        for word in self.before.split():
            game = apply(game, game.turn, word)
        return Position(game.deal, game.moves)

    def script(self, number: int) -> Script:
        cues = tuple(tuple((move if isinstance(move, str) else move.right).split()) for move in self.moves)
        return Script(number, cues)

    def step_at(self, made: int) -> Step:
        """The one that is due after so many moves, or that the computers are answering."""
        return next(move for move in reversed(self.moves[: made + 1]) if isinstance(move, Step))
