"""What every layout is read into: a row of text for each player in each series."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bot.club.sheets.columns import Column
from bot.club.sheets.headings import Heading, Occasion
from bot.views.sheets import Finding, Remark, SheetFlaw, Term
from rules import Refused

Line: TypeAlias = int | str  # with its tab, where several are read


class Row(NamedTuple):
    """After `line`, each field is named after its `Column`."""

    line: Line
    day: str = ""
    matchday: str = ""
    series: str = ""
    table: str = ""
    venue: str = ""
    event: str = ""
    competition: str = ""
    league: str = ""
    name: str = ""
    first_name: str = ""
    last_name: str = ""
    team: str = ""
    club: str = ""
    points: str = ""
    won: str = ""
    lost: str = ""
    games: str = ""
    others_lost: str = ""
    bonus: str = ""
    total: str = ""
    deals: str = ""
    size: str = ""
    rules: str = ""

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.day, self.matchday, self.series, self.table)


FIELDS = tuple(Column[name.upper()] for name in Row._fields[1:])


@dataclass
class Notes:
    """What is learnt on the way through a sheet."""

    headings: dict[Column, str] = field(default_factory=dict)  # of the columns that are read, as written
    year: int | None = None  # from a title
    _remarks: dict[Finding, Remark] = field(default_factory=dict)
    _lists: defaultdict[Finding, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))

    def called(self, column: Column) -> str | Term:
        return self.headings.get(column) or column.term

    @property
    def exported(self) -> bool:
        """Whether we wrote the sheet ourselves."""
        return {Column.DEALS, Column.SIZE, Column.BONUS} <= self.headings.keys()

    def remark(self, finding: Finding, **values: object) -> None:
        """The first of its kind is kept."""
        self._remarks.setdefault(finding, Remark(finding, values))

    def mention(self, finding: Finding, item: str) -> None:
        self._lists[finding][item] = None

    @property
    def remarks(self) -> tuple[Remark, ...]:
        listed = [Remark(finding, {"items": ", ".join(items)}) for finding, items in self._lists.items()]
        return tuple(sorted([*self._remarks.values(), *listed], key=lambda remark: remark.finding.value))


@contextmanager
def in_line(line: Line) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        refused.values.setdefault("line", line)
        raise


def places_of(headings: Mapping[int, Heading]) -> dict[Column, int]:
    """Where each column stands. Of "Name" and "Spieler" the better spelling is read; "Name" twice is refused."""
    places: dict[Column, int] = {}
    for at, heading in sorted(headings.items(), key=lambda each: each[1].rank):
        if heading.column is None:
            continue
        first = places.setdefault(heading.column, at)
        if first != at and headings[first].rank == heading.rank and heading.column in FIELDS:
            raise Refused(SheetFlaw.COLUMN_TWICE, column=heading.text)
    return places


def result_places(places: Mapping[Column, int]) -> dict[Column, int]:
    """Settle what "Punkte" and "Gesamt" mean among the columns of one series."""
    settled = dict(places)
    has_games = not settled.keys().isdisjoint((Column.WON, Column.LOST, Column.GAMES))
    if Column.SCORE in settled:
        score = settled.pop(Column.SCORE)
        if has_games and Column.POINTS not in settled:
            settled[Column.POINTS] = score
        elif Column.POINTS not in settled or Column.TABLE not in settled:
            settled.setdefault(Column.TOTAL, score)
    if Column.SUM in settled and Column.TOTAL not in settled:
        settled[Column.TOTAL] = settled.pop(Column.SUM)
    return settled


def padded(cells: Sequence[str], width: int) -> list[str]:
    return [cell.strip() for cell in cells[:width]] + ["" for _ in range(len(cells), width)]
