"""Numbers, as people and spreadsheets write them."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from bot.club import names
from bot.views.club import Problem
from bot.views.sheets import SheetFlaw, Term
from rules import Refused
from rules.scorelist import MOST_DEALS

POINTS, GAMES, DEALS = (-99_999, 99_999), (0, MOST_DEALS), (1, MOST_DEALS)
SPANS = (POINTS, GAMES, GAMES)  # of the three numbers from a paper list
MOST_FEES = 12
RESULT = (-9999, 9999)  # of a series, or of an evening's
ROMAN = {text: number for number, text in enumerate(("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"), 1)}
ANOTHER = "+"  # in place of a series' number: it follows those that have one

_LETTERS = "abcdefgh"
_DASHES = str.maketrans("−–—", "---")
_THOUSANDS = re.compile(r"([1-9]\d{0,2})[., '’](\d{3})(?:[.,]00?)?")
_PLAIN = re.compile(r"\d{1,9}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?")
_SIGNED = re.compile(r"(?P<before>[+-]?) ?(?P<digits>.*?)(?P<after>-?)")
MONTHS = {
    name: number
    for number, spellings in enumerate(
        ("jan jae", "feb", "mar mae mrz", "apr", "mai may", "jun", "jul", "aug", "sep", "okt oct", "nov", "dez dec"), 1
    )
    for name in spellings.split()
}
_ABSENT = re.compile(
    r"[-/._xe*]*|n[./ ]*[agt]|#n/?[av]|k[. ]*a|nicht (?:da|gespielt|angetreten|anwesend)|fehlte?|gefehlt|krank|urlaub|"
    r"entsch\w*|abwesend|abw|frei|spielfrei|ausgefallen|absent|dnp|dns"
)


def words(typed: str) -> list[str]:
    """ "412 9 2", "412, 9, 2" and "-35/4/3" alike."""
    return re.findall(r"(?:- ?)?[^\s,;/:]+", typed.translate(_DASHES))


@lru_cache(20_000)
def _number(text: str) -> Decimal | None:
    """Only whole numbers occur, so 1.234 and 1,234 can only have a thousands separator."""
    plain = unicodedata.normalize("NFKC", text[:40]).translate(_DASHES).strip().lower().removeprefix("'")
    if plain.startswith("(") and plain.endswith(")"):
        plain = "-" + plain[1:-1]
    if (signed := _SIGNED.fullmatch(plain)) and len(text) <= 40:
        digits = signed["digits"]
        if grouped := _THOUSANDS.fullmatch(digits):
            digits = grouped[1] + grouped[2]
        if _PLAIN.fullmatch(digits):
            return Decimal(digits.replace(",", ".")) * (-1 if "-" in (signed["before"], signed["after"]) else 1)
    return None


def whole(text: str, column: str | Term, least: int, most: int) -> int:
    number = _number(text)
    if number is not None and least <= number <= most and number == int(number):
        return int(number)
    raise Refused(SheetFlaw.NOT_A_NUMBER, column=column, value=text, least=least, most=most)


def result(text: str, column: str | Term) -> int:
    """Brackets mark a dropped result as often as a negative one."""
    if text.startswith("(") and is_number(text):
        raise Refused(SheetFlaw.IN_BRACKETS, column=column, value=text)
    return whole(text, column, *RESULT)


def is_number(text: str) -> bool:
    return _number(text) is not None


def number_or_zero(text: str) -> int:
    return int(_number(text) or 0)


@lru_cache(4096)
def ordinal_or_zero(text: str) -> int:
    """ "2", "2.", "II", "Serie 2" and "2. Spieltag" alike."""
    plain = names.key(text[:40])
    if found := re.fullmatch(r"([a-z]*)[ .#]*([0-9]{1,3})(?:[.,]0+)?[. ]*([a-z]*)", plain):
        return 0 if found[1][:3] in MONTHS or found[3][:3] in MONTHS else int(found[2])
    return ROMAN.get(plain.rpartition(" ")[2], 0)


def ordinal(text: str, column: str | Term, least: int, most: int) -> int:
    """Tables may go by letters."""
    if len(text) == 1 and text.lower() in _LETTERS:
        return _LETTERS.index(text.lower()) + 1
    return ordinal_or_zero(text) or whole(text, column, least, most)


def is_dash(text: str) -> bool:
    return text.translate(_DASHES) == "-"


@lru_cache(20_000)
def is_absent(text: str) -> bool:
    """What clubs write for somebody who did not play."""
    return bool(_ABSENT.fullmatch(names.key(text[:40].translate(_DASHES))))


def is_prose(text: str) -> bool:
    return ":" in text or len(text.split()) > 3 or any(char.isdecimal() for char in text)


def cents(typed: str) -> tuple[int, ...]:
    """A scale of fees in euros: "0,50 0,50 0,50 1"."""
    amounts = [each for each in re.split(r"[\s;/€]+|,(?=\s)|,[-–]+", typed) if each]
    if len(amounts) > MOST_FEES or not all(re.fullmatch(r"[0-9]{1,3}(?:[.,][0-9]{1,2})?", each) for each in amounts):
        raise Refused(Problem.BAD_FEES, value=typed, most=MOST_FEES)
    return tuple(int(Decimal(each.replace(",", ".")) * 100) for each in amounts)


def check_games(games: int, deals: int) -> None:
    if games > deals:
        raise Refused(SheetFlaw.TOO_MANY_GAMES, games=games, deals=deals)
