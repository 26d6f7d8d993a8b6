"""Rows as a file: CSV for Excel with German settings, and PDF for printing. Both block."""

import csv
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache
from io import BytesIO, StringIO
from textwrap import fill
from typing import Any, TypeAlias
from xml.sax.saxutils import escape

from font_source_sans_pro import font_files_ttf

from bot.screens.club.parts import decimal
from bot.screens.lettering import printable
from bot.views.club import FORMULA_SIGNS

Cell: TypeAlias = str | int | Decimal
WIDEST_CELL = 52  # letters, in print
_PLAIN, _BOLD = "SourceSansPro", "SourceSansProBold"
_MARGIN = 42  # points


def spreadsheet(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Semicolons, decimal commas, and the byte-order mark by which Excel knows UTF-8."""
    text = StringIO()
    csv.writer(text, delimiter=";").writerows(
        [each if type(each) is int else _as_text(each) for each in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: Cell) -> str:
    if not isinstance(cell, str):
        return str(cell).replace(".", ",")
    return f"'{cell}" if cell.startswith(FORMULA_SIGNS) else cell


@cache
def _load_fonts() -> None:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    for name in (_PLAIN, _BOLD):
        pdfmetrics.registerFont(ttfonts.TTFont(name, font_files_ttf[name]))


def printout(title: str, about: str, rows: Sequence[Sequence[Cell]], language: str) -> bytes:
    """A4, with the first row repeated on each page. A wide table turns the page, and then shrinks."""
    from reportlab.lib.pagesizes import A4, landscape
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.pdfbase.pdfmetrics import stringWidth
    from reportlab.platypus import LongTable, Paragraph, SimpleDocTemplate

    _load_fonts()
    texts = [[_printed(cell, language) for cell in row] for row in rows]
    widths = [
        max(stringWidth(line, _BOLD, 1) for cell in set(column) for line in cell.split("\n")) + 1.2
        for column in zip(*texts, strict=True)
    ]
    page = A4 if sum(widths) * 8.5 <= A4[0] - 2 * _MARGIN else landscape(A4)
    size = min(11, (page[0] - 2 * _MARGIN) / sum(widths))
    numbers = {at for row in rows for at, cell in enumerate(row) if not isinstance(cell, str)}
    style: list[Any] = [
        ("FONT", (0, 0), (-1, -1), _PLAIN, size),
        ("FONT", (0, 0), (-1, 0), _BOLD, size),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LINEBELOW", (0, 0), (-1, 0), 1, "black"),
        ("ROWBACKGROUNDS", (0, 1), (-1, -1), ["white", "#efefef"]),
        *(("ALIGN", (at, 0), (at, -1), "RIGHT") for at in numbers),
    ]
    story = [
        Paragraph(escape(printable(title)), ParagraphStyle("title", fontName=_BOLD, fontSize=18, leading=24)),
        Paragraph(escape(printable(about)), ParagraphStyle("about", fontName=_PLAIN, fontSize=10, spaceAfter=12)),
        LongTable(texts, [width * size for width in widths], repeatRows=1, style=style, hAlign="LEFT"),
    ]
    saved = BytesIO()
    margins: dict[str, Any] = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN - 6)
    SimpleDocTemplate(saved, pagesize=page, title=title, **margins).build(story)
    return saved.getvalue()


def _printed(cell: Cell, language: str) -> str:
    if isinstance(cell, str):
        text = printable(cell)
        return fill(text, WIDEST_CELL) if len(text) > WIDEST_CELL else text
    return decimal(Decimal(cell), language)
