"""What a heading, a title or the label of a row says: "Punkte 2. Serie", "Clubabend am 13.01.2026", "Summe Tisch 1"."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.club import names
from bot.club.sheets import values
from bot.club.sheets.columns import OF_A_SERIES, Column

_LONGEST = 120


class Occasion(NamedTuple):
    """When something was played, as far as it is written."""

    day: str = ""
    matchday: str = ""
    series: str = ""
    table: str = ""

    def within(self, outer: "Occasion") -> "Occasion":
        return Occasion(*(own or other for own, other in zip(self, outer, strict=True)))


class Heading(NamedTuple):
    text: str
    column: Column | None = None
    rank: int = 0  # among the column's spellings
    occasion: Occasion = Occasion()

    @property
    def dated(self) -> bool:
        return any(self.occasion)

    @property
    def known(self) -> bool:
        return self.dated or self.column is not None


def _joined(words: str) -> str:
    """Without punctuation and spaces, unless a sign is all that tells two headings apart."""
    sign = words[-1] if words.endswith(("+", "-")) else ""
    return re.sub(r"[^\w∑]|_", "", words) + sign


def _counter(words: Iterable[str], letters: str) -> re.Pattern[str]:
    word, number = "|".join(map(names.key, words)), r"\d{1,3}"
    before = rf"\b({number})\.? ?(?:st|nd|rd|th)? ?(?:{word})\b(?! ?\d+\b(?!\.))"
    after = rf"\b(?:{word})[ .:#-]*(?:nr\b[ .:]*)?({number}|(?<= )[ivx]{{1,4}})\b"
    return re.compile(rf"{before}|{after}|\b[{letters}] ?({number})\b" if letters else f"{before}|{after}")


_SPELLINGS = {
    _joined(names.key(spelling)): (column, rank) for column in Column for rank, spelling in enumerate(column.spellings)
}
_TELLING_WORDS = {  # for a heading that is spelt in no known way; the first that is found decides
    Column.ASIDE: re.compile(
        r"geld\b|€|\b(?:euro?|einsatz|nr|vorjahr)\b|nummer\b|^spiele$|%|quote\b|"
        r"^(?:platz|rang|beste[rs]?|hoechste[rs]?)\b"  # at the end they are surnames
    ),
    Column.COUNT: re.compile(r"schnitt\b|\b(?:ø|average|avg|je serie|pro serie)\b"),
    Column.OTHERS_LOST: re.compile(r"(?=.*\b(?:gew|verl|won|lost))(?=.*(?:gegner|gegen|mitspieler|andere|other))"),
    Column.WON: re.compile(r"\b(?:gew|gewonnene?|gewinnspiele|plusspiele|won)\b"),
    Column.LOST: re.compile(r"\b(?:verl|verlorene?|verlustspiele|minusspiele|lost)\b"),
    Column.SUM: re.compile(r"\b(?:ges|gesamt|summe)\b|zwischenstand"),
}
_MATCHDAY = _counter([*Column.MATCHDAY.spellings, "Tag", "Day", "Turnier", "Termin", "Matchday"], "")
_SERIES = _counter([*Column.SERIES.spellings, "Sp", "Rd"], "srl")
_TABLE = _counter(Column.TABLE.spellings, "")
_MONTH = (
    "jan(?:uar|uary)?|jaenner|feb(?:ruar|ruary)?|maerz|maer|mrz|mar(?:ch)?|apr(?:il)?|mai|may|jun[ie]?|jul[iy]?|"
    "aug(?:ust)?|sept?(?:ember)?|o[kc]t(?:ober)?|nov(?:ember)?|de[zc](?:ember)?"
)
_DATE = re.compile(
    r"(?:\b(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)(?:[a-z]*(?:tag|day|woch)|[a-z])?\b[., ]*(?:den )?)?\b("
    r"\d{4}[-/.]\d\d?[-/.]\d\d?"
    r"|\d\d?[-/]\d\d?[-/](?:\d{4}|\d\d)"
    r"|\d\d?\. ?\d\d?(?:\. ?\d{4}|\.\d\d)?(?!\d)"
    rf"|(?:\d\d?(?:\.|st|nd|rd|th)?[ -]?)?(?:{_MONTH})\b\.?(?:[ ,-]+\d{{1,4}}(?:st|nd|rd|th)?\b){{0,2}}"
    r"|^[345]\d{4}$"  # as a spreadsheet counts days
    r")(?:[ t,]+\d\d?:\d\d\S*(?: uhr)?)?"
)
_NOT_PLAYED_THEN = re.compile(
    r"\b(?:stand|erstellt|gedruckt|export\w*|generated|created|printed|as of|saison|season)\b"
)
_SUM_WORD = re.compile(
    r"\w*summen?|gesamt\w*|insgesamt|\w*total|sum|\w*ergebnis|\w*durchschnitt|\w*schnitt|mittelwert|average|"
    r"kontrolle|probe|anzahl|teilnehmer\w*|maximum|minimum|eingepasst|uebertrag|anwesende?|"
    r"tages(?:sieg|best)\w*|beste[rs]?|hoechste[rs]?|wertungspunkte|wp|kasse|\w+geld|[øσ∑]"
)
_ONLY_A_SUM = re.compile(r"\w*summen?|gesamt\w*|durchschnitt|anzahl")
_FILLERS = re.compile(r"\d+|der|des|aller?|am|vom|pro|je|of|for|grand|tische|spiele")


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """What the pattern captures, and the text without it."""
    if found := pattern.search(text):
        return next(filter(None, found.groups())), text[: found.start()] + " " + text[found.end() :]
    return "", text


def _split(text: str) -> tuple[Occasion, str]:
    rest = names.key(text[:_LONGEST].replace("_", " "))
    day, rest = _take(_DATE, rest)
    matchday, rest = _take(_MATCHDAY, rest)
    series, rest = _take(_SERIES, rest)
    return Occasion(day, matchday, series), rest.strip(" :*")


@lru_cache(4096)
def heading(text: str) -> Heading:
    text = text.strip()
    occasion, whole = _split(text)
    rest = re.sub(r"\(.*?\)|\[.*?]", "", whole).strip() or whole
    words = _joined(rest)
    if any(occasion):
        words = words.strip("+-").removeprefix("am").removeprefix("vom")
    if not words:
        return Heading(text, occasion=occasion)
    if words in _SPELLINGS:
        column, rank = _SPELLINGS[words]
        if any(occasion) and column in (Column.DAY, Column.MATCHDAY, Column.SERIES):  # "Spieltag 13.01."
            return Heading(text, occasion=occasion)
        return Heading(text, column, rank, occasion)
    if pair := re.fullmatch(r"(\d\d?) ?[/-] ?(\d)", rest):  # evening and series
        return Heading(text, occasion=occasion._replace(matchday=pair[1], series=pair[2]))
    if numbered := re.fullmatch(r"(\D*?)(?:nr|nummer|no|number|(\d{1,4}))", words):
        stem, number = numbered.groups()
        if not stem and number and len(number) < 3 and (rest[0].isdecimal() or occasion.day) and not occasion.series:
            return Heading(text, occasion=occasion._replace(series=number))
        found, rank = _SPELLINGS.get(stem, (None, 0))
        if found in OF_A_SERIES and number and len(number) < 3:
            return Heading(text, found, rank, occasion._replace(series=number))
        if found in (Column.SUM, Column.ADJUSTMENT, Column.COUNT):  # "Gesamt 2026"
            return Heading(text, found, rank)
        if found in (Column.MATCHDAY, Column.SERIES, Column.TABLE) and not number:
            return Heading(text, found, rank)
    if words in values.ROMAN:
        return Heading(text, occasion=occasion._replace(series=words))
    for column, telling in _TELLING_WORDS.items():
        if telling.search(whole):
            return Heading(text, column, len(column.spellings), occasion)
    return Heading(text)


def caption(cells: Sequence[str]) -> Occasion:
    """What a title, or a line between two blocks, says about the rows below it."""
    text = " ".join(cell.strip() for cell in cells if cell)
    occasion, rest = _split(text)
    only_a_month = not occasion.day[:1].isdecimal()
    if only_a_month or _NOT_PLAYED_THEN.search(rest) or _DATE.search(rest):
        occasion = occasion._replace(day="")
    return occasion._replace(table=_take(_TABLE, rest)[0])


def year_in(cells: Sequence[str]) -> int | None:
    found = re.search(r"\b(?:19[5-9]|20\d)\d\b", " ".join(cell[:_LONGEST] for cell in cells))
    return int(found[0]) if found else None


@lru_cache(8192)
def is_sum(label: str) -> bool:
    """ "Summe Herz Dame" and "Tisch 1 gesamt" are sums; "Total Egal" may be a player."""
    words = re.findall(r"[^\W\d]+|\d+|∑", names.key(label[:_LONGEST]))
    others = [word for word in words if not _SUM_WORD.fullmatch(word)]
    if len(others) == len(words):
        return False
    if _ONLY_A_SUM.fullmatch(words[0]) or _ONLY_A_SUM.fullmatch(words[-1]):
        return True
    return all(_FILLERS.fullmatch(word) or (len(word) > 2 and word in _SPELLINGS) for word in others)
