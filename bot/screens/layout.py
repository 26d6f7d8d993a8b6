"""A screen is plain data, so that it is cheap to build and to compare. `to_view` hands it to discord.py."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle, ComponentType, ui

GREY, BLUE, GREEN, RED = ButtonStyle.secondary, ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
FELT, GOLD = 0x2E9E5B, 0xE0A526  # accents of a box
ROW_WIDTH = 4  # more buttons than this wrap on a phone
MOST_OPTIONS = 25


class Button(NamedTuple):
    id: str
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
    id: str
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


def custom_id(kind: str, *arguments: object) -> str:
    """`kind` names the handler of a tap."""
    return ":".join(map(str, (kind, *arguments)))


def rows(buttons: Sequence[Button], width: int = ROW_WIDTH) -> list[Row]:
    return [Row(tuple(buttons[start : start + width])) for start in range(0, len(buttons), width)]


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def dotted(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def small(text: str) -> str:
    return text and f"-# {text}"


def uploads(parts: Sequence[Part]) -> Iterator[Upload]:
    for part in parts:
        if isinstance(part, Upload):
            yield part
        elif isinstance(part, Box):
            yield from uploads(part.parts)


def to_files(screen: Screen) -> list[discord.File]:
    return [discord.File(BytesIO(upload.content), upload.name) for upload in uploads(screen)]


def to_view(screen: Screen) -> ui.LayoutView:
    return _ScreenView(screen)


class _ScreenView(ui.LayoutView):
    """Goes straight to Discord's JSON: an item for each button would be a fifth of what a tap costs."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self.stop()  # a stopped view is sent but never stored: taps are routed by their ids alone

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        return [_component(part) for part in self._screen]


_ROW, _BUTTON, _SELECT, _TEXT, _BOX = (
    ComponentType[name].value for name in ("action_row", "button", "select", "text_display", "container")
)


def _component(part: Part) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": _TEXT, "content": part}
    if isinstance(part, Row):
        return {"type": _ROW, "components": [_button(*button) for button in part.buttons]}
    if isinstance(part, Box):
        return {"type": _BOX, "accent_color": part.accent, "components": [_component(each) for each in part.parts]}
    if isinstance(part, Select):
        return {"type": _ROW, "components": [_select(part)]}
    if isinstance(part, Upload):
        url = f"attachment://{part.name}"
        picture = discord.MediaGalleryItem(url, description=part.description)
        part = ui.MediaGallery(picture) if part.description else ui.File(url)
    return part.to_component_dict()


def _button(button_id: str, label: str | None, style: ButtonStyle, emoji: discord.PartialEmoji | None) -> object:
    button = {"type": _BUTTON, "custom_id": button_id, "style": style.value, "disabled": False}
    if label:
        button["label"] = label
    if emoji:
        button["emoji"] = emoji.to_dict()
    return button


def _select(select: Select) -> object:
    options: list[dict[str, object]] = []
    for value, label, chosen, description in select.options:
        options.append({"value": value, "label": label, "default": chosen})
        if description:
            options[-1]["description"] = description
    least, most = (0, len(options)) if select.many else (1, 1)
    menu = {"type": _SELECT, "custom_id": select.id, "options": options, "min_values": least, "max_values": most}
    return menu | {"placeholder": select.placeholder} if select.placeholder else menu
