"""Numbers and dates, as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal

from bot.club import names
from bot.views.club import Problem
from bot.views.sheets import SheetFlaw
from rules import Refused
from rules.scorelist import MOST_DEALS

POINTS, GAMES, DEALS = (-99_999, 99_999), (0, MOST_DEALS), (1, MOST_DEALS)
SPANS = (POINTS, GAMES, GAMES)  # of the three numbers from a paper list
FIRST_YEAR, LAST_YEAR = 1950, 2100
MOST_FEES = 12

_DASHES = str.maketrans("−–—", "---")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[., '’]\d{3}")
_PLAIN = re.compile(r"\d{1,9}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?")
_SIGNED = re.compile(r"(?P<before>[+-]?) ?(?P<digits>.*?)(?P<after>-?)")
_TIME = re.compile(r"[ t,]+\d{1,2}:\d\d.*")
_EXCEL_EPOCH = date(1899, 12, 30)
_MONTHS = {
    name: number
    for number, spellings in enumerate(
        ("jan jae", "feb", "mar mae mrz", "apr", "mai may", "jun", "jul", "aug", "sep", "okt oct", "nov", "dez dec"), 1
    )
    for name in spellings.split()
}
_WEEKDAY = re.compile(r"^(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)[a-z]*\W+")


def words(typed: str) -> list[str]:
    """ "412 9 2", "412, 9, 2" and "-35/4/3" alike."""
    return re.findall(r"(?:- ?)?[^\s,;/:]+", typed.translate(_DASHES))


def whole(text: str, column: str, least: int, most: int) -> int:
    """Only whole numbers occur, so 1.234 and 1,234 can only have a thousands separator."""
    plain = unicodedata.normalize("NFKC", text[:40]).translate(_DASHES).strip().lower()
    if plain.startswith("(") and plain.endswith(")"):
        plain = "-" + plain[1:-1]
    if (signed := _SIGNED.fullmatch(plain)) and len(text) <= 40:
        digits = signed["digits"]
        if _THOUSANDS.fullmatch(digits):
            digits = re.sub(r"\D", "", digits)
        if _PLAIN.fullmatch(digits):
            number = Decimal(digits.replace(",", ".")) * (-1 if "-" in (signed["before"], signed["after"]) else 1)
            if least <= number <= most and number == int(number):
                return int(number)
    raise Refused(SheetFlaw.NOT_A_NUMBER, column=column, value=text, least=least, most=most)


def cents(typed: str) -> tuple[int, ...]:
    """A scale of fees in euros: "0,50 0,50 0,50 1"."""
    amounts = [each for each in re.split(r"[\s;/€]+|,(?=\s)", typed) if each]
    if len(amounts) > MOST_FEES or not all(re.fullmatch(r"[0-9]{1,3}(?:[.,][0-9]{1,2})?", each) for each in amounts):
        raise Refused(Problem.BAD_FEES, value=typed, most=MOST_FEES)
    return tuple(int(Decimal(each.replace(",", ".")) * 100) for each in amounts)


def check_games(games: int, deals: int) -> None:
    if games > deals:
        raise Refused(SheetFlaw.TOO_MANY_GAMES, games=games, deals=deals)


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


def day(text: str, *, month_first: bool | None = None) -> date:
    try:
        found = _day(text, month_first)
        if FIRST_YEAR <= found.year <= LAST_YEAR:
            return found
    except (ValueError, KeyError, OverflowError):
        pass
    raise Refused(SheetFlaw.NOT_A_DATE, value=text)


def _day(text: str, month_first: bool | None) -> date:
    if serial := re.fullmatch(r"([0-9]{5})(?:[.,][0-9]+)?", text):
        return _EXCEL_EPOCH + timedelta(int(serial[1]))
    if re.fullmatch(r"[0-9]{8}", text):
        return date.fromisoformat(text)
    first, second, last = _parts(text)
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
    return date(year, int(second) if second.isdecimal() else _MONTHS[second[:3]], int(first))
