"""A screen is plain data, so that it is cheap to build and to compare. `to_view` hands it to discord.py."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle, ui

from bot.screens.tap import Tap

GREY, BLUE, GREEN, RED = ButtonStyle.secondary, ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
FELT, GOLD = 0x2E9E5B, 0xE0A526  # accents of a box
ROW_WIDTH = 4  # more buttons than this wrap on a phone
MOST_OPTIONS = 25
_ROW, _BUTTON, _SELECT, _TEXT, _GALLERY, _FILE, _BOX = 1, 2, 3, 10, 12, 13, 17  # Discord's types of components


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
Component: TypeAlias = dict[str, Any]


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


def to_components(parts: Sequence[Part]) -> list[Component]:
    """In Discord's own format, since discord.py has no way to edit a tapped message from a stored token."""
    return [_component(part) for part in parts]


def to_view(screen: Screen) -> ui.LayoutView:
    return _Drawn(to_components(screen))


def to_plain(screen: Screen) -> tuple[str, ui.View]:
    """Texts and buttons as a classic message, since a push notice shows nothing else."""
    view = ui.View(timeout=None)
    for button in (button for part in screen if isinstance(part, Row) for button in part.buttons):
        view.add_item(ui.Button(custom_id=button.tap.id, label=button.label, style=button.style, emoji=button.emoji))
    view.stop()  # or discord.py would store it
    return "\n".join(part for part in screen if isinstance(part, str)), view


class _Drawn(ui.LayoutView):
    """It has no items, so discord.py never stores it: taps are routed by their ids alone."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._drawn = components

    def to_components(self) -> list[Component]:
        return self._drawn

    def has_components_v2(self) -> bool:
        return True


def _component(part: Part) -> Component:
    if isinstance(part, str):
        return {"type": _TEXT, "content": part}
    if isinstance(part, Row):
        return {"type": _ROW, "components": [_button(button) for button in part.buttons]}
    if isinstance(part, Box):
        return {"type": _BOX, "components": to_components(part.parts), "accent_color": part.accent}
    if isinstance(part, Select):
        return {"type": _ROW, "components": [_select(part)]}
    if isinstance(part, Upload):
        media = {"url": f"attachment://{part.name}"}
        if part.description:
            return {"type": _GALLERY, "items": [{"media": media, "description": part.description}]}
        return {"type": _FILE, "file": media}
    return part.to_component_dict()


def _button(button: Button) -> Component:
    drawn: Component = {"type": _BUTTON, "custom_id": button.tap.id, "style": button.style.value}
    if button.label:
        drawn["label"] = button.label
    if button.emoji:
        drawn["emoji"] = button.emoji.to_dict()
    return drawn


def _select(select: Select) -> Component:
    return {
        "type": _SELECT,
        "custom_id": select.tap.id,
        "placeholder": select.placeholder,
        "options": [_option(option) for option in select.options],
        "min_values": 0 if select.many else 1,
        "max_values": len(select.options) if select.many else 1,
        "required": not select.many,
    }


def _option(option: Option) -> Component:
    drawn: Component = {"value": option.value, "label": option.label}
    if option.chosen:
        drawn["default"] = True
    if option.description:
        drawn["description"] = option.description
    return drawn
