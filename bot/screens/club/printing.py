"""Tables as a PDF on A4. This blocks."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from io import BytesIO
from textwrap import fill
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from font_source_sans_pro import font_files_ttf

from bot.screens.club.files import Cell
from bot.screens.club.parts import decimal
from bot.screens.lettering import printable

PLAIN, BOLD = "SourceSansPro", "SourceSansProBold"
GREY = "#e8e8e8"
_MARGIN = 42  # points
_SMALLEST_UPRIGHT = 8.5  # the size of type below which the page is turned


class Grid(NamedTuple):
    rows: Sequence[Sequence[Cell]]  # the first heads each page
    heading: str = ""
    foot: int = 0  # rows of sums; the last of them is the result
    type_size: int = 11  # at the most
    widest: int = 52  # letters in a cell's line


@cache
def load_fonts() -> None:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    for name in (PLAIN, BOLD):
        pdfmetrics.registerFont(ttfonts.TTFont(name, font_files_ttf[name]))


def printout(title: str, about: str, grids: Sequence[Grid], language: str) -> bytes:
    """A wide table turns the page, and then shrinks."""
    from reportlab.lib.pagesizes import A4, landscape
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import CondPageBreak, Flowable, LongTable, Paragraph, SimpleDocTemplate

    def paragraph(text: str, font: str, size: int, before: int) -> Flowable:
        style = ParagraphStyle(font, fontName=font, fontSize=size, leading=size * 1.3, spaceBefore=before, spaceAfter=4)
        return Paragraph(escape(printable(text)), style)

    load_fonts()
    texts = [[[_printed(cell, grid.widest, language) for cell in row] for row in grid.rows] for grid in grids]
    widths = list(map(_widths, texts))
    page = A4 if max(map(sum, widths)) * _SMALLEST_UPRIGHT <= A4[0] - 2 * _MARGIN else landscape(A4)
    story = [paragraph(title, BOLD, 18, 0), paragraph(about, PLAIN, 10, 0)]
    for grid, cells, columns in zip(grids, texts, widths, strict=True):
        size = min(grid.type_size, (page[0] - 2 * _MARGIN) / sum(columns))
        if grid.heading:
            story += [CondPageBreak(100), paragraph(grid.heading, BOLD, 13, 14)]
        wide = [width * size for width in columns]
        story.append(LongTable(cells, wide, repeatRows=1, style=_style(grid, size), hAlign="LEFT", spaceBefore=6))
    saved = BytesIO()
    margins: dict[str, Any] = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN - 6)
    SimpleDocTemplate(saved, pagesize=page, title=title, **margins).build(story)
    return saved.getvalue()


def _printed(cell: Cell, widest: int, language: str) -> str:
    if not isinstance(cell, str):
        return decimal(Decimal(cell), language)
    text = printable(cell)
    return fill(text, widest) if len(text) > widest else text


def _widths(rows: Sequence[Sequence[str]]) -> list[float]:
    """Of the columns, in type of size 1."""
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return [
        max(stringWidth(line, BOLD, 1) for cell in set(column) for line in cell.split("\n")) + 1.2
        for column in zip(*rows, strict=True)
    ]


def _is_figure(cell: Cell) -> bool:
    """A number, or Wertungspunkte."""
    return not isinstance(cell, str) or (":" in cell and cell.replace(":", "").isdecimal())


def _style(grid: Grid, size: float) -> list[Any]:
    numbers = {at for row in grid.rows for at, cell in enumerate(row) if _is_figure(cell)}
    last = -1 - grid.foot
    style: list[Any] = [
        ("FONT", (0, 0), (-1, -1), PLAIN, size),
        ("FONT", (0, 0), (-1, 0), BOLD, size),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), size * 0.6),
        ("RIGHTPADDING", (0, 0), (-1, -1), size * 0.6),
        ("LINEBELOW", (0, 0), (-1, 0), 1, "black"),
        ("ROWBACKGROUNDS", (0, 1), (-1, last), ["white", GREY]),
        *(("ALIGN", (at, 0), (at, -1), "RIGHT") for at in numbers),
    ]
    if grid.foot:
        style += [
            ("LINEABOVE", (0, -grid.foot), (-1, -grid.foot), 1, "black"),
            ("LINEABOVE", (0, -1), (-1, -1), 1, "black"),
            ("FONT", (0, -1), (-1, -1), BOLD, size),
            ("NOSPLIT", (0, last), (-1, -1)),
        ]
    return style
