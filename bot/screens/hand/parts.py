"""What the screens of a hand are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.screens.layout import GREY, Button, Part
from bot.screens.look import Look
from bot.views.table import HandView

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
    """A hand being drawn. Each id carries the table, the game and the step, so that a stale tap does nothing."""

    def __init__(self, view: HandView, look: Look, focus: Focus) -> None:
        self.view, self.table, self.look, self.focus, self.language = view, view.table, look, focus, look.language
        self._where = f"{view.table.id}:{view.table.game_id}:{view.table.game.step if view.table.game else 0}"

    def id(self, kind: str, argument: object = "") -> str:
        return f"{kind}:{self._where}:{argument}"

    def button(self, kind: str, argument: object, label: str, style: ButtonStyle = GREY) -> Button:
        return Button(self.id(kind, argument), label, style)

    def face(self, kind: str, argument: object, face: str, style: ButtonStyle = GREY, label: str = "") -> Button:
        text, emoji = self.look.on_button(face, label)
        return Button(self.id(kind, argument), text, style, emoji)
