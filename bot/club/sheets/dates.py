"""Dates, as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from bot.club import names
from bot.club.sheets.values import MONTHS
from bot.views.sheets import SheetFlaw
from rules import Refused

FIRST_YEAR, LAST_YEAR = 1950, 2100
_TIME = re.compile(r"[ t,]+\d{1,2}:\d\d.*")
_EXCEL_EPOCH = date(1899, 12, 30)
_WEEKDAY = re.compile(r"^(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)[a-z]*\W+")


def _parts(text: str) -> list[str]:
    bare = _WEEKDAY.sub("", _TIME.sub("", names.key(text[:60])))
    return re.findall(r"[0-9]+|[^\W0-9]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", bare))


def month_first(texts: Iterable[str]) -> bool | None:
    """How to read a sheet's dates with slashes, if one of them tells: 13/01/2026 or 01/13/2026."""
    for text in texts:
        if "/" in text and (found := re.search(r"(?<![0-9/])([0-9]{1,2})/([0-9]{1,2})/", text)):
            first, second = map(int, found.groups())
            if (first > 12) != (second > 12):
                return second > 12
    return None


def day_of_any_year(text: str) -> tuple[int, int] | None:
    """The month and day of "13.01." or "13. Jan". A month alone stands for its first day."""
    parts = _parts(text)
    if len(parts) == 1 and parts[0][:3] in MONTHS:
        return MONTHS[parts[0][:3]], 1
    if len(parts) != 2 or "/" in text:
        return None
    day, month = parts if parts[0].isdecimal() else parts[::-1]
    if not day.isdecimal() or len(day) > 2:
        return None
    if month.isdecimal():
        return (int(month), int(day)) if len(month) <= 2 else None
    return (MONTHS[month[:3]], int(day)) if month[:3] in MONTHS else None


def day(text: str, *, month_first: bool | None = None) -> date:
    try:
        found = _day(text, month_first)
        if FIRST_YEAR <= found.year <= LAST_YEAR:
            return found
    except (ValueError, KeyError, OverflowError):
        pass
    raise Refused(SheetFlaw.NOT_A_DATE, value=text)


def typed(text: str, today: date) -> date:
    """Without a year, it is the nearest such day."""
    text = text.strip()
    if not (text[:1].isdecimal() and (found := day_of_any_year(text))):
        return day(text)
    days = []
    for year in range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            days.append(date(year, *found))
    if not days:
        raise Refused(SheetFlaw.NOT_A_DATE, value=text)
    return min(days, key=lambda each: abs(each - today))


def _day(text: str, month_first: bool | None) -> date:
    if serial := re.fullmatch(r"([0-9]{5})(?:[.,][0-9]+)?", text):
        return _EXCEL_EPOCH + timedelta(int(serial[1]))
    if re.fullmatch(r"[0-9]{8}", text):
        return date.fromisoformat(text)
    parts = _parts(text)
    if len(parts) == 2 and parts[0].isalpha() and len(parts[1]) == 4:  # "Januar 2026"
        parts.insert(0, "1")
    first, second, last = parts
    if len(first) == 4 and first.isdecimal():
        first, last = last, first
    elif first.isalpha():
        first, second = second, first
    elif "/" in text and second.isdecimal():
        if month_first is None and int(first) != int(second) and max(int(first), int(second)) <= 12:
            raise Refused(SheetFlaw.AMBIGUOUS_DATE, value=text)
        if month_first:
            first, second = second, first
    year = int(last) + (0 if len(last) != 2 else 2000 if int(last) < 70 else 1900)
    return date(year, int(second) if second.isdecimal() else MONTHS[second[:3]], int(first))
