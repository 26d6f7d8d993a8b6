"""A screen is plain data, so that it is cheap to build and to compare. `to_view` hands it to discord.py."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle, ui

from bot.screens.tap import Tap

GREY, BLUE, GREEN, RED = ButtonStyle.secondary, ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
FELT, GOLD = 0x2E9E5B, 0xE0A526  # accents of a box
ROW_WIDTH = 4  # more buttons than this wrap on a phone
MOST_OPTIONS = 25


class Button(NamedTuple):
    tap: Tap
    label: str | None
    style: ButtonStyle = GREY
    emoji: discord.PartialEmoji | None = None


class Row(NamedTuple):
    buttons: tuple[Button, ...]


class Option(NamedTuple):
    value: str
    label: str
    chosen: bool = False
    description: str | None = None


class Select(NamedTuple):
    tap: Tap
    placeholder: str
    options: tuple[Option, ...]
    many: bool = False


class Upload(NamedTuple):
    """A picture if it has a description, else a file to download."""

    name: str
    content: bytes
    description: str = ""


class Box(NamedTuple):
    parts: "tuple[Part, ...]"
    accent: int | None = None


Part: TypeAlias = str | Row | Select | Upload | Box | ui.Item[Any]  # a ready item, for what has no plain form here
Screen: TypeAlias = tuple[Part, ...]


def rows(buttons: Sequence[Button], width: int = ROW_WIDTH) -> list[Row]:
    return [Row(tuple(buttons[start : start + width])) for start in range(0, len(buttons), width)]


def uploads(parts: Sequence[Part]) -> Iterator[Upload]:
    for part in parts:
        if isinstance(part, Upload):
            yield part
        elif isinstance(part, Box):
            yield from uploads(part.parts)


def to_files(screen: Screen) -> list[discord.File]:
    return [discord.File(BytesIO(upload.content), upload.name) for upload in uploads(screen)]


def to_view(screen: Screen) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    for part in screen:
        view.add_item(_item(part))
    view.stop()  # a stopped view is sent but never stored: taps are routed by their ids alone
    return view


@contextmanager
def passing_view(screen: Screen) -> Iterator[ui.LayoutView]:
    """For the frequent edits. It is taken apart after use: collecting its cycles would pause a busy bot."""
    view = to_view(screen)
    try:
        yield view
    finally:
        for item in list(view.walk_children()):
            if isinstance(item, ui.ActionRow | ui.Container):
                item.clear_items()
        view.clear_items()


def _item(part: Part) -> ui.Item[Any]:
    if isinstance(part, str):
        return ui.TextDisplay(part)
    if isinstance(part, Row):
        return ui.ActionRow(
            *(ui.Button(custom_id=b.tap.id, label=b.label, style=b.style, emoji=b.emoji) for b in part.buttons)
        )
    if isinstance(part, Box):
        return ui.Container(*map(_item, part.parts), accent_colour=part.accent)
    if isinstance(part, Select):
        options = [
            discord.SelectOption(value=o.value, label=o.label, default=o.chosen, description=o.description)
            for o in part.options
        ]
        least, most = (0, len(options)) if part.many else (1, 1)
        return ui.ActionRow(
            ui.Select(
                custom_id=part.tap.id, placeholder=part.placeholder, options=options, min_values=least, max_values=most
            )
        )
    if isinstance(part, Upload):
        url = f"attachment://{part.name}"
        if part.description:
            return ui.MediaGallery(discord.MediaGalleryItem(url, description=part.description))
        return ui.File(url)
    return part
