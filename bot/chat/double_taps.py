"""On a private screen, the second half of a double tap does nothing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import discord

from bot.chat.recent import Recent
from bot.tables.clock import Clock

DOUBLE_TAP_SECONDS = 0.5
MOST_SCREENS = 1000  # tapped within that time


class _Spot(NamedTuple):
    """A button as the eye knows it."""

    rows_beneath: int  # a message grows upwards
    column: int
    face: str


class _Tapped(NamedTuple):
    until: float
    others: frozenset[_Spot]  # the buttons that lay beside the finger


class DoubleTaps:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._screens: Recent[int, _Tapped] = Recent(MOST_SCREENS)

    def is_second_half(self, message: discord.Message, button_id: str) -> bool:
        """So soon after a tap, only a button counts that was already there, beside the one that was tapped."""
        last = self._screens.get(message.id)
        if not last or self._clock.steady() >= last.until:
            return False
        return all(spot not in last.others for spot, each in _buttons(message) if each == button_id)

    def begin(self, message: discord.Message, button_id: str) -> None:
        others = frozenset(spot for spot, each in _buttons(message) if each != button_id)
        self._screens.keep(message.id, _Tapped(self._until(), others))

    def end(self, message_id: int) -> None:
        """The time runs anew from the redraw."""
        if last := self._screens.get(message_id):
            self._screens[message_id] = last._replace(until=self._until())

    def _until(self) -> float:
        return self._clock.steady() + DOUBLE_TAP_SECONDS * self._clock.pace


def _buttons(message: discord.Message) -> Iterator[tuple[_Spot, str | None]]:
    for rows_beneath, row in enumerate(reversed(list(_rows(message.components)))):
        for column, button in enumerate(row.children):
            if isinstance(button, discord.Button):
                yield _Spot(rows_beneath, column, f"{button.emoji} {button.label}"), button.custom_id


def _rows(components: Iterable[discord.Component]) -> Iterator[discord.ActionRow]:
    for component in components:
        if isinstance(component, discord.ActionRow):
            yield component
        elif isinstance(component, discord.Container):
            yield from _rows(component.children)
