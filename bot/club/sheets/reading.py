"""Reading a sheet into the results of tables. It blocks, and it raises an `Refused` that names line and cause."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from functools import cache
from itertools import islice
from typing import NamedTuple

from bot.club import names
from bot.club.sheets import cells, values
from bot.club.sheets.cells import Rows
from bot.club.sheets.columns import CARDS, ONLINE, REQUIRED, Column, recognise
from bot.views.club import FORMULA_SIGNS, MOST_PLAYERS, MOST_SERIES
from bot.views.sheets import SheetFlaw
from rules import OFFICIAL, HouseRules, Refused
from rules.scorelist import DEFENCE_BONUS, SERIES_ROUNDS, Tally
from rules.season import Entry, TableResult, from_paper

HEADER_WITHIN = 30  # rows
MOST_NAMES = 5000
MOST_TABLES = MOST_PLAYERS // 3
_SUM_WORDS = ("summe", "gesamt", "total", "sum", "insgesamt", "gesamtsumme", "gesamtergebnis")
_VENUES = {names.key(word): venue is ONLINE for venue in (ONLINE, CARDS) for word in venue}


class Sheet(NamedTuple):
    names: tuple[str, ...]  # a player's id in `tables` is his place here
    tables: tuple[TableResult, ...]
    lines: tuple[int, ...]  # where each table starts
    gives_deals: bool  # else each series is taken for a full one

    @property
    def computers(self) -> list[int]:
        return [player for player, name in enumerate(self.names) if name.startswith(names.COMPUTER_MARK)]


class _Extras(NamedTuple):
    """The optional columns, as written."""

    bonus: str
    deals: str
    size: str
    venue: str
    house_rules: str


class _Row(NamedTuple):
    line: int
    numbers: tuple[int, int, int, int]  # player, Spielpunkte, won, lost
    extras: _Extras


_EXTRAS = (Column.BONUS, Column.DEALS, Column.SIZE, Column.VENUE, Column.RULES)


def read_sheet(data: bytes) -> Sheet:
    missing: Sequence[Column] = REQUIRED
    for rows in cells.grids(data):
        for line, row in islice(rows, HEADER_WITHIN):
            found = [(*known, place) for place, cell in enumerate(row) if cell and (known := recognise(cell))]
            places = {column: place for _, column, place in sorted(found, key=lambda each: -each[0])}
            if lacking := [column for column in REQUIRED if column not in places]:
                missing = min(missing, lacking, key=len)
                continue
            if twice := [column for (_, column), n in Counter(each[:2] for each in found).items() if n > 1]:
                raise Refused(SheetFlaw.COLUMN_TWICE, line=line, column=twice[0].heading())
            return _Reader(row, places).read(rows)
    raise Refused(SheetFlaw.MISSING_COLUMNS, columns=", ".join(column.heading() for column in missing))


@contextmanager
def in_line(line: int) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        refused.values.setdefault("line", line)
        raise


class _Reader:
    def __init__(self, header: Sequence[str], places: Mapping[Column, int]) -> None:
        self._header, self._places = header, [places[column] for column in REQUIRED]
        self._extras = [places.get(column) for column in _EXTRAS]
        self._headings = [header[place].strip() for place in self._places]
        self._whole = cache(values.whole)  # a sheet repeats itself a lot
        self._player = cache(self._number_name)
        self._ids: dict[str, int] = {}
        self._names: list[str] = []

    def read(self, rows: Rows) -> Sheet:
        by_spelling = self._rows(rows)
        if not by_spelling:
            raise Refused(SheetFlaw.NO_ROWS)
        order, day_of = values.month_first({text for text, _, _ in by_spelling}), cache(values.day)
        tables: defaultdict[tuple[date, int, int], list[_Row]] = defaultdict(list)
        for (text, series, number), seated in by_spelling.items():
            with in_line(seated[0].line):
                tables[day_of(text, month_first=order), series, number] += seated
        self._check_series(tables)
        found = []
        for place, seated in sorted(tables.items()):
            with in_line(seated[0].line):
                found.append((self._table(*place, seated), seated[0].line))
        results, lines = zip(*found, strict=True)
        return Sheet(tuple(self._names), results, lines, self._extras[_EXTRAS.index(Column.DEALS)] is not None)

    def _rows(self, rows: Rows) -> dict[tuple[str, int, int], list[_Row]]:
        tables: defaultdict[tuple[str, int, int], list[_Row]] = defaultdict(list)
        above, width, line, shared = ["", "", ""], len(self._header), 0, cache(_Extras)
        whole, headings = self._whole, self._headings
        try:
            for line, row in rows:
                row += [""] * (width - len(row))
                told = [row[place].strip() for place in self._places]
                if told == headings or (not all(told) and _is_sum(told)):
                    continue
                above = told[:3] = [cell or before for cell, before in zip(told, above, strict=False)]  # merged cells
                if not any(told[3:]):
                    continue
                if not all(told):
                    raise Refused(SheetFlaw.EMPTY_CELL, column=headings[told.index("")])
                day, series, table, name, points, won, lost = told
                place = day, whole(series, headings[1], 1, MOST_SERIES), whole(table, headings[2], 1, MOST_TABLES)
                numbers = (
                    self._player(name),
                    whole(points, headings[4], *values.POINTS),
                    whole(won, headings[5], *values.GAMES),
                    whole(lost, headings[6], *values.GAMES),
                )
                extras = shared(*["" if at is None else row[at].strip() for at in self._extras])
                tables[place].append(_Row(line, numbers, extras))
        except Refused:
            with in_line(line):
                raise
        return tables

    def _number_name(self, written: str) -> int:
        """An export puts an apostrophe before a name that would be a formula."""
        name = names.tidy(written[1:] if written[0] == "'" and written[1:].startswith(FORMULA_SIGNS) else written)
        player = self._ids.setdefault(names.key(name), len(self._names))
        if player == len(self._names):
            self._names.append(name)
        if player >= MOST_NAMES:
            raise Refused(SheetFlaw.TOO_MANY_NAMES, most=MOST_NAMES)
        return player

    def _check_series(self, tables: Mapping[tuple[date, int, int], Sequence[_Row]]) -> None:
        seen: defaultdict[tuple[date, int], dict[int, int]] = defaultdict(dict)
        for (day, series, _), seated in tables.items():
            if _changed_hands(seated):  # a stand-in may have played at another table too
                continue
            playing = seen[day, series]
            for line, (player, *_), _ in seated:
                if (first := playing.setdefault(player, line)) != line:
                    raise Refused(SheetFlaw.TWICE_IN_SERIES, line=line, name=self._names[player], first=first)

    def _table(self, day: date, series: int, number: int, seated: Sequence[_Row]) -> TableResult:
        _, deals_told, size_told, venue, house_rules = seated[0].extras
        size = self._whole(size_told, Column.SIZE.heading(), 3, 5) if size_told else len(seated)
        shared_chairs = _changed_hands(seated)
        if size not in DEFENCE_BONUS or (len(seated) != size and not shared_chairs):
            raise Refused(SheetFlaw.ODD_TABLE, day=day, series=series, table=number, n=len(seated))
        if shared_chairs:
            entries = tuple(map(self._as_exported, seated))
        else:
            deals = self._whole(deals_told, Column.DEALS.heading(), *values.DEALS) if deals_told else 0
            games = sum(row.numbers[2] + row.numbers[3] for row in seated)
            values.check_games(games, deals or values.DEALS[1])
            entries = from_paper([row.numbers for row in seated], size, deals or max(SERIES_ROUNDS * size, games))
        computers = any(self._names[row.numbers[0]].startswith(names.COMPUTER_MARK) for row in seated)
        return TableResult(day, series, number, size, entries, _online(venue), _rules(house_rules), computers)

    def _as_exported(self, row: _Row) -> Entry:
        """Where a chair changed hands, the bonus does not follow from the others' numbers."""
        bonus = self._whole(row.extras.bonus, Column.BONUS.heading(), 0, values.POINTS[1])
        return Entry(Tally(*row.numbers, bonus), self._whole(row.extras.deals, Column.DEALS.heading(), *values.GAMES))


def _changed_hands(seated: Sequence[_Row]) -> bool:
    """Whether the table has more players than chairs, as only an export can tell."""
    size, players = seated[0].extras.size, {row.numbers[0] for row in seated}
    more = size in ("3", "4", "5") and len(seated) == len(players) > int(size)
    return more and all(row.extras.bonus and row.extras.deals for row in seated)


def _is_sum(told: Sequence[str]) -> bool:
    return any(names.key(cell[:20]).rstrip(":") in _SUM_WORDS for cell in told)


def _online(venue: str) -> bool:
    return bool(venue) and _VENUES.get(names.key(venue), False)


def _rules(text: str) -> HouseRules:
    try:
        return HouseRules.parse(text) if text else OFFICIAL
    except ValueError:
        raise Refused(SheetFlaw.UNKNOWN_VALUE, column=Column.RULES.heading(), value=text) from None
