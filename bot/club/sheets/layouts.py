"""Finding a grid's header among its titles, and with it the layout."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from bot.club.sheets import crossed, listed, values
from bot.club.sheets.cells import Grid, Rows
from bot.club.sheets.columns import NAMES, OF_A_SERIES, RESULTS, Column
from bot.club.sheets.headings import Heading, Occasion, caption, heading, is_sum, year_in
from bot.club.sheets.rows import Line, Notes, Row, in_line, padded
from bot.views.sheets import Layout
from rules.draw import FEWEST_PLAYERS

HEADER_WITHIN = 30  # rows
_FIRST_RESULT_WITHIN = 8


class Found(NamedTuple):
    grid: Grid  # the rows below the header
    layout: Layout
    line: int
    header: Sequence[Heading]
    labels: Sequence[int]  # the columns that date a row
    titles: Sequence[Sequence[str]]

    @property
    def detailed(self) -> bool:
        return self.layout is Layout.LIST and Column.TABLE in {each.column for each in self.header}

    def rows(self, notes: Notes, *, naming_tab: bool) -> Iterator[Row]:
        title = Occasion()
        for cells in [[self.grid.tab], *self.titles]:
            title = caption(cells).within(title)
            notes.year = year_in(cells) or notes.year
        body: Iterator[tuple[Line, list[str]]] = self.grid.rows
        if naming_tab:
            body = ((f"{line} ({self.grid.tab})", cells) for line, cells in body)
        with in_line(self.line):
            if self.layout is Layout.LIST:
                yield from listed.read(self.header, title, body, notes)
            elif self.layout is Layout.BY_PLAYER:
                yield from crossed.by_player(self.header, title, body, notes)
            else:
                yield from crossed.by_date(self.header, self.labels, title, body, notes)


def find(grid: Grid) -> Found | None:
    """The first header that has results below it; else one that has none."""
    top = list(islice(grid.rows, HEADER_WITHIN + _FIRST_RESULT_WITHIN))
    cells, empty = [row for _, row in top], None
    for at in range(min(len(top), HEADER_WITHIN)):
        header, below = [heading(cell) for cell in cells[at]], at + 1
        if below < len(top) and (stacked := _stacked(cells[at], cells[below])):
            header, below = stacked, below + 1
        if seats := _seats(header):
            return _unfolded(Grid(grid.tab, chain(top[below:], grid.rows)), header, seats, top[at][0], cells[:at])
        first_row = _first_row(cells[below : below + _FIRST_RESULT_WITHIN])
        header += [Heading("") for _ in first_row[len(header) :]]
        if not (fitting := _layout(header, first_row)):
            continue
        layout, header, labels = fitting
        found = Found(Grid(grid.tab, chain(top[below:], grid.rows)), layout, top[at][0], header, labels, cells[:at])
        if first_row:
            return found
        empty = empty or found
    return empty


def _seats(header: Sequence[Heading]) -> range | None:
    """Where each player's columns start, in a sheet with a row for each table: "Spieler 1, Punkte 1, Spieler 2"."""
    starts = [at for at, each in enumerate(header) if each.text[-1:].isdecimal() and _unnumbered(each).column in NAMES]
    if len(starts) < FEWEST_PLAYERS or starts[1] - starts[0] < 2:
        return None
    seats = range(starts[0], starts[-1] + 1, starts[1] - starts[0])
    kinds = {tuple(_unnumbered(each).column for each in header[at : at + seats.step]) for at in seats}
    return seats if list(seats) == starts and len(kinds) == 1 else None


def _unnumbered(numbered: Heading) -> Heading:
    return heading(numbered.text.rstrip("0123456789"))


def _unfolded(grid: Grid, header: Sequence[Heading], seats: range, line: int, titles: Sequence[Sequence[str]]) -> Found:
    def rows() -> Rows:
        for number, row in grid.rows:
            cells = padded(row, len(header))
            for at in seats:
                if not all(map(values.is_absent, cells[at : at + seats.step])):
                    yield number, cells[: seats.start] + cells[at : at + seats.step]

    own = map(_unnumbered, header[seats.start : seats.start + seats.step])
    return Found(Grid(grid.tab, rows()), Layout.LIST, line, [*header[: seats.start], *own], [], titles)


def _first_row(rows: Sequence[Sequence[str]]) -> Sequence[str]:
    """The first that holds a number beside something else, unless another header comes first."""
    for cells in rows:
        header = [heading(cell) for cell in cells]
        named = any(each.column in NAMES for each in header)
        if listed.fits(header) or (named and any(each.dated and not each.text.isdecimal() for each in header)):
            break
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) > 1 and any(map(values.is_number, filled)) and not is_sum(filled[0]):
            return cells
    return ()


def _layout(header: list[Heading], first_row: Sequence[str]) -> tuple[Layout, list[Heading], list[int]] | None:
    if labels := crossed.labels_in(header, first_row) if first_row else []:
        return Layout.BY_DATE, header, labels
    columns = {each.column for each in header if not each.dated}
    in_full = {Column.TABLE, Column.WON, Column.LOST} <= columns and not columns.isdisjoint(RESULTS)
    if not in_full and (by_player := crossed.header_by_player(header, first_row)):
        return Layout.BY_PLAYER, by_player, []
    if listed.fits(header) or in_full:
        return Layout.LIST, header, []
    return None


def _stacked(upper: Sequence[str], lower: Sequence[str]) -> list[Heading]:
    """A header of two rows, such as dates above "Serie 1" and "Serie 2", as one. Empty if these are none."""
    width = max(len(upper), len(lower))
    over, under = [heading(cell) for cell in padded(upper, width)], [heading(cell) for cell in padded(lower, width)]
    told = [each for each in under if each.text]
    if len(told) < 2 or under[0].dated or not all(each.known for each in told if each.text[0].isdecimal()):
        return []
    if 4 * sum(each.known for each in told) < 3 * len(told) or any(each.text.endswith(":") for each in over):
        return []
    name_above = any(above.column in NAMES and not below.text for above, below in zip(over, under, strict=True))
    spanning = sum(above.dated and bool(below.text) for above, below in zip(over, under, strict=True))
    if not name_above and (spanning < 2 or any(above.column in NAMES for above in over)):
        return []
    header, span = [], Occasion()
    for above, below in zip(over, under, strict=True):
        if above.text:
            span = above.occasion if not (above.text.isdecimal() and below.dated) else Occasion(matchday=above.text)
        if not below.text:
            header.append(above)
        elif below.dated or below.column in (*OF_A_SERIES, Column.SUM):
            text = f"{above.text} {below.text}".strip()
            header.append(below._replace(text=text, occasion=below.occasion.within(span)))
        else:
            header.append(below)
        if above.column in (Column.SUM, Column.COUNT) and not above.dated and below.text:  # "Gesamt" above "Punkte"
            header[-1] = above
    return header
