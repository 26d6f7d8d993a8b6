"""Card faces, drawn here: a large rank over a large suit, legible at the height of a line of text."""

import math
from collections.abc import Callable
from functools import cache
from io import BytesIO

from font_source_sans_pro import font_files_ttf
from PIL import Image, ImageDraw, ImageFont

from bot.screens.look import NO_CARD, Look
from bot.screens.naming import Deck

SIZE = 128
PAPER, INK = "#fffdf7", "#16181d"
_RED, _GREEN, _ORANGE, _BROWN = "#d21f2b", "#12803a", "#dd7a00", "#6b3d12"
_COLOURS = {
    Deck.TOURNAMENT: {"C": INK, "S": _GREEN, "H": _RED, "D": _ORANGE},
    Deck.FRENCH: {"C": INK, "S": INK, "H": _RED, "D": _RED},
    Deck.GERMAN: {"C": _BROWN, "S": _GREEN, "H": _RED, "D": _ORANGE},
}
_Draw = ImageDraw.ImageDraw
_GRID = 400  # suits are drawn this large, then scaled down for smooth edges


@cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_files_ttf["SourceSansProBold" if bold else "SourceSansPro"], size)


def png(image: Image.Image) -> bytes:
    saved = BytesIO()
    image.save(saved, "PNG", compress_level=2)
    return saved.getvalue()


def _heart_outline(top: float, bottom: float) -> list[tuple[float, float]]:
    angles = [step * math.tau / 120 for step in range(120)]
    depths = [12 - 13 * math.cos(a) + 5 * math.cos(2 * a) + 2 * math.cos(3 * a) + math.cos(4 * a) for a in angles]
    return [(200 + 195 * math.sin(a) ** 3, top + (bottom - top) * d / 29) for a, d in zip(angles, depths, strict=True)]


def _heart(draw: _Draw) -> None:
    draw.polygon(_heart_outline(20, 400), 255)


def _spade(draw: _Draw) -> None:
    draw.polygon(_heart_outline(330, -10), 255)
    draw.polygon([(200, 220), (130, 400), (270, 400)], 255)


def _diamond(draw: _Draw) -> None:
    draw.polygon([(200, 0), (370, 200), (200, 400), (30, 200)], 255)


def _club(draw: _Draw) -> None:
    for centre in ((200, 95), (95, 240), (305, 240)):
        draw.circle(centre, 92, 255)
    draw.circle((200, 205), 48, 255)
    draw.polygon([(200, 200), (140, 400), (260, 400)], 255)


def _acorn(draw: _Draw) -> None:
    draw.ellipse((90, 0, 310, 380), 255)
    draw.rectangle((0, 190, 400, 400), 0)
    draw.pieslice((50, 80, 350, 350), 0, 180, 255)
    draw.rectangle((180, 330, 220, 400), 255)


def _leaf(draw: _Draw) -> None:
    draw.polygon(_heart_outline(350, -10), 255)
    draw.line([(200, 110), (200, 300)], 0, 16)
    for height in (210, 280):
        draw.line([(120, height - 40), (200, height), (280, height - 40)], 0, 14)
    draw.rectangle((184, 290, 216, 400), 255)


def _bell(draw: _Draw) -> None:
    draw.circle((200, 190), 175, 255)
    draw.circle((200, 368), 32, 255)
    for height in (145, 215):
        draw.line([(0, height), (400, height)], 0, 20)


_SHAPES: dict[bool, dict[str, Callable[[_Draw], None]]] = {
    False: {"C": _club, "S": _spade, "H": _heart, "D": _diamond},
    True: {"C": _acorn, "S": _leaf, "H": _heart, "D": _bell},
}


@cache
def _suit_mask(german: bool, suit: str, size: int) -> Image.Image:
    mask = Image.new("L", (_GRID, _GRID))
    _SHAPES[german][suit](ImageDraw.Draw(mask))
    return mask.resize((size, size), Image.Resampling.LANCZOS)


def draw_suit(image: Image.Image, deck: Deck, suit: str, corner: tuple[int, int], size: int) -> None:
    image.paste(_COLOURS[deck][suit], corner, _suit_mask(deck is Deck.GERMAN, suit, size))


def face(look: Look, code: str) -> Image.Image:
    """A card, a suit alone, or the place where no card lies."""
    return _face(look.deck, code[0] if code != NO_CARD else "", look.index(code) if code[1:].isalnum() else "")


@cache
def _face(deck: Deck, suit: str, index: str) -> Image.Image:
    image = Image.new("RGBA", (SIZE, SIZE))
    draw = ImageDraw.Draw(image)
    if not suit:
        draw.rounded_rectangle((14, 4, SIZE - 15, SIZE - 5), 16, outline=(128, 128, 128, 110), width=5)
    elif not index:
        draw.rounded_rectangle((0, 0, SIZE - 1, SIZE - 1), 24, PAPER)
        draw_suit(image, deck, suit, (14, 14), 100)
    else:
        draw.rounded_rectangle((10, 0, SIZE - 11, SIZE - 1), 16, PAPER, outline="#9a9a9a", width=2)
        draw.text((SIZE / 2, 61), index, _COLOURS[deck][suit], font(84, bold=True), anchor="ms")
        draw_suit(image, deck, suit, (35, 66), 58)
    return image
