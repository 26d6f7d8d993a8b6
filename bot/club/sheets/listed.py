"""The layout with a row for each player in each series."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import itemgetter

from bot.club.sheets import values
from bot.club.sheets.columns import NAMES, RESULTS, Column, terms
from bot.club.sheets.headings import Heading, Occasion, caption, heading, is_sum
from bot.club.sheets.rows import FIELDS, Line, Notes, Row, places_of, result_places
from bot.views.sheets import Finding, SheetFlaw
from rules import Refused
from rules.scorelist import DEFENCE_BONUS

_DITTO = ('"', "„", "“", "”", "〃", '-"-', "dto.", "dito")


def fits(header: Sequence[Heading]) -> bool:
    columns = {each.column for each in header if not each.dated}
    return not columns.isdisjoint(NAMES) and not columns.isdisjoint((*RESULTS, Column.SUM, Column.WON))


def read(
    header: Sequence[Heading], title: Occasion, body: Iterable[tuple[Line, list[str]]], notes: Notes
) -> Iterator[Row]:
    places = result_places(places_of({at: each for at, each in enumerate(header) if not each.dated}))
    _check_columns(header, places)
    notes.headings |= {column: header[at].text for column, at in places.items() if column in FIELDS}
    for at, each in enumerate(header):
        if each.text and not (at in places.values() and each.column in (*FIELDS, Column.SCORE, Column.SUM)):
            notes.mention(Finding.UNUSED_COLUMNS, each.text)
    width, strip = len(header), cache(str.strip)  # a sheet repeats itself a lot
    pick = itemgetter(*(places.get(column, width) for column in FIELDS))
    blank, exported = ["" for _ in range(width + 1)], notes.exported
    named_first = min(places[column] for column in NAMES if column in places) == 0
    own = Occasion(*(notes.headings.get(column, "") for column in FIELDS[:4]))
    above = Row(0, *(told if not column else "" for told, column in zip(title, own, strict=True)))
    since_sum, total = list[str](), 0
    for line, cells in body:
        row = Row(line, *map(strip, pick(cells[:width] + blank[min(len(cells), width) :])))
        name, result = row.name or row.last_name or row.first_name, row.points or row.total
        if name and result and (row.points or not row.won) and not exported:
            if heading(name).column in NAMES and not values.is_number(result):
                continue
            if is_sum(name) and (not row.first_name or is_sum(f"{row.first_name} {name}")):
                notes.mention(Finding.SKIPPED_ROWS, name)
                continue
        elif not (name and result):
            if label := next(filter(is_sum, cells), ""):
                notes.mention(Finding.SKIPPED_ROWS, label.strip())
                continue
            if result and _adds_up(result, earlier := list(map(values.number_or_zero, since_sum)), total):
                since_sum, total = [], total + sum(earlier)
                continue
            if not (result or row.won or row.lost) and _is_caption(cells, name, named_first=named_first):
                told = row.occasion if _is_only_occasion(row, cells) else caption(cells)
                above = above._replace(**told.within(above.occasion)._asdict())
                continue
        above = row = _filled(row, above, exported=exported)
        since_sum.append(result)
        yield row


def _check_columns(header: Sequence[Heading], places: dict[Column, int]) -> None:
    if places.keys().isdisjoint(NAMES):
        raise Refused(SheetFlaw.MISSING_COLUMNS, columns=Column.NAME.term)
    dated = not places.keys().isdisjoint((Column.DAY, Column.MATCHDAY, Column.SERIES, Column.TABLE))
    lacking = [column for column in (Column.WON, Column.LOST) if column not in places and Column.GAMES not in places]
    summed = Column.TOTAL in places and header[places[Column.TOTAL]].column is Column.SUM
    counted = Column.COUNT in places and places.keys().isdisjoint((Column.SERIES, Column.TABLE))
    if counted or (summed and not dated and Column.POINTS not in places):
        raise Refused(SheetFlaw.ONLY_TOTALS)
    if Column.TOTAL in places:
        total, unknown = header[places[Column.TOTAL]], [each for each in header if each.text and not each.known]
        if total.column is Column.SCORE and Column.POINTS not in places and Column.TABLE in places and len(unknown) > 1:
            raise Refused(SheetFlaw.UNCLEAR_POINTS, column=total.text)  # those two may be the games won and lost
        return
    if Column.POINTS not in places:
        lacking.insert(0, Column.POINTS)
    elif len(lacking) == 2:
        raise Refused(SheetFlaw.RAW_POINTS, column=header[places[Column.POINTS]].text)
    if lacking:
        raise Refused(SheetFlaw.MISSING_COLUMNS, columns=terms(lacking))


def _adds_up(result: str, since_sum: Sequence[int], total: int) -> bool:
    """Whether a row without a name holds the sum of a table, of a block or of all."""
    sums = [total + sum(since_sum), sum(since_sum), *(sum(since_sum[-size:]) for size in DEFENCE_BONUS)]
    return (len(since_sum) > 1 or total != 0) and values.is_number(result) and values.number_or_zero(result) in sums


def _is_caption(cells: Sequence[str], name: str, *, named_first: bool) -> bool:
    """Whether a row without numbers is a title or a footnote, and not a player whose numbers are missing."""
    return not name or any(caption([name])) or (named_first and values.is_prose(name))


def _is_only_occasion(row: Row, cells: Sequence[str]) -> bool:
    told = [each for each in row.occasion if each]
    return len(told) == sum(bool(cell.strip()) for cell in cells) and not any(map(_has_words, told))


def _has_words(cell: str) -> bool:
    return any(char.isalpha() for char in cell)


def _filled(row: Row, above: Row, *, exported: bool) -> Row:
    """Merged cells come as empty ones."""
    if exported and row.day and row.series and row.table:
        return row
    told, before = row[1:9], above[1:9]
    if told == before:
        return row
    same_day = row.day in ("", above.day, *_DITTO)
    filled = [
        earlier if (not cell or cell in _DITTO) and (same_day or at < len(Occasion._fields)) else cell
        for at, (cell, earlier) in enumerate(zip(told, before, strict=True))
    ]
    return Row._make((row.line, *filled, *row[9:]))
