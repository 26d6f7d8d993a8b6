"""What the screens of a hand are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.screens.hand.taps import Ask, Menu, Move
from bot.screens.layout import GREY, Button, Part
from bot.screens.look import Look
from bot.screens.tap import Tap
from bot.views.table import HandView
from rules.game import Act

MORE, HAND_GAMES = "more", "hand"


class Focus(NamedTuple):
    """Where a player is in his hand's menus. None of it is a move, and none of it is stored."""

    menu: str = ""  # MORE, or HAND_GAMES followed by the mark of an announcement
    asking: str = ""  # the move or act that waits for a second tap
    notice: str = ""


class Prompt(NamedTuple):
    """One phase's share of the hand."""

    asked: str = ""  # the headline, if the game waits for this player
    text: str = ""
    parts: Sequence[Part] = ()


class Canvas:
    """A hand being drawn."""

    def __init__(self, view: HandView, look: Look, focus: Focus) -> None:
        self.view, self.table, self.look, self.focus, self.language = view, view.table, look, focus, look.language
        self.in_game = view.table.id, view.table.game_id
        self.step = view.table.game.step if view.table.game else 0

    def move(self, word: str, label: str, style: ButtonStyle = GREY) -> Button:
        """In turn: it carries the step, so that a stale tap does nothing."""
        return Button(Move(*self.in_game, self.step, word), label, style)

    def aside(self, act: Act, label: str) -> Button:
        return Button(Move(*self.in_game, None, act), label)

    def ask(self, what: str, label: str) -> Button:
        return Button(Ask(*self.in_game, what), label)

    def menu(self, menu: str, label: str, style: ButtonStyle = GREY) -> Button:
        return Button(Menu(self.table.id, menu), label, style)

    def face(self, tap: Tap, face: str, style: ButtonStyle = GREY, label: str = "") -> Button:
        text, emoji = self.look.on_button(face, label)
        return Button(tap, text, style, emoji)
