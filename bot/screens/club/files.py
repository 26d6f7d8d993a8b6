"""Rows as a CSV file for Excel with German settings. This blocks."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from io import StringIO
from typing import TypeAlias

from bot.views.club import FORMULA_SIGNS

Cell: TypeAlias = str | int | Decimal
Columns: TypeAlias = Mapping[str, Sequence[Cell]]  # by heading


def rows_of(columns: Columns) -> list[Sequence[Cell]]:
    return [list(columns), *zip(*columns.values(), strict=True)]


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
