"""The day and the series that a sheet's rows belong to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.club.sheets import dates, values
from bot.club.sheets.columns import Column
from bot.club.sheets.headings import heading
from bot.club.sheets.rows import Notes, Row, in_line
from bot.views.sheets import SheetFlaw
from rules import Refused

SOME_DAY = date(2000, 1, 1)  # for a sheet that names none; a leap year, so that any date without a year exists in it
LAST_SERIES = 999


class When(NamedTuple):
    day: date
    series: int


class Dated(NamedTuple):
    rows: list[When]
    guessed: bool  # no day or no year is known


def dated(rows: Sequence[Row], players: Sequence[int], notes: Notes, first_day: date | None) -> Dated:
    """`first_day` stands for a missing date, and its year for a missing year."""
    first_rows: dict[tuple[str, str, str], Row] = {}
    for row in rows:
        first_rows.setdefault((row.day, row.matchday, row.series), row)
    calendar = _Calendar({text for day, matchday, _ in first_rows for text in (day, matchday)}, notes, first_day)
    parsed = {}
    for written, row in first_rows.items():
        with in_line(row.line):
            parsed[written] = calendar.read(*written)
    slots = [parsed[row.day, row.matchday, row.series] for row in rows]
    if not any(row.series or row.table for row in rows) and any(row.day or row.matchday for row in rows):
        slots = _by_repetition(slots, rows, players)
    numbers = _numbered(set(slots))
    return Dated([numbers[slot] for slot in slots], calendar.guessed)


class _Slot(NamedTuple):
    day: date
    matchday: int
    series: int


class _Calendar:
    def __init__(self, texts: set[str], notes: Notes, first_day: date | None) -> None:
        self.guessed = False
        self._notes, self._first_day = notes, first_day
        self._month_first = dates.month_first(texts)
        self._has_days = any(text and not values.ordinal_or_zero(text) for text in texts)
        self._days: dict[str, date] = {}
        self._last: date | None = None

    def read(self, day: str, matchday: str, series: str) -> _Slot:
        if not day and matchday and not values.ordinal_or_zero(matchday):  # "Spieltag" may head dates or numbers
            day, matchday = matchday, ""
        elif not self._has_days and not matchday:
            day, matchday = "", day
        number = values.ordinal(series, self._notes.called(Column.SERIES), 1, LAST_SERIES) if series else 1
        if day not in self._days:
            self._days[day] = self._day(day)
        return _Slot(self._days[day], values.ordinal_or_zero(matchday) or 1, number)

    def _day(self, text: str) -> date:
        if not text:
            if self._has_days and not self._days:
                raise Refused(SheetFlaw.EMPTY_CELL, column=self._notes.called(Column.DAY))
            self.guessed |= not (self._first_day or self._last)
            return self._last or self._first_day or SOME_DAY
        if found := dates.day_of_any_year(heading(text).occasion.day or text):
            self._last = self._in_its_year(*found, text)
        else:
            self._last = dates.day(text, month_first=self._month_first)
        return self._last

    def _in_its_year(self, month: int, day: int, text: str) -> date:
        """A season may run past New Year."""
        if self._last:
            year = self._last.year + (self._last.month - month > 5)
        else:
            year = self._first_day.year if self._first_day else self._notes.year or SOME_DAY.year
            self.guessed |= not (self._first_day or self._notes.year)
        try:
            return date(year, month, day)
        except ValueError:
            raise Refused(SheetFlaw.NOT_A_DATE, value=text) from None


def _by_repetition(slots: Sequence[_Slot], rows: Sequence[Row], players: Sequence[int]) -> list[_Slot]:
    """With no series written, a player's second result of a day is his second series."""
    seen, found = Counter[tuple[_Slot, str, int]](), []
    for slot, row, player in zip(slots, rows, players, strict=True):
        seen[slot, row.event, player] += 1
        found.append(slot._replace(series=seen[slot, row.event, player]))
    return found


def _numbered(slots: set[_Slot]) -> dict[_Slot, When]:
    """Where one date has several match days, their series are counted through."""
    by_day = defaultdict[date, list[_Slot]](list)
    for slot in sorted(slots):
        by_day[slot.day].append(slot)
    numbers: dict[_Slot, When] = {}
    for day, own in by_day.items():
        several = own[0].matchday != own[-1].matchday
        numbers |= {slot: When(day, count if several else slot.series) for count, slot in enumerate(own, 1)}
    return numbers
