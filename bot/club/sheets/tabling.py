"""From the rows of one table to its result."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.club.sheets import values
from bot.club.sheets.columns import ONLINE, Column
from bot.club.sheets.rows import Notes, Row, in_line
from bot.views.sheets import Finding, SheetFlaw
from rules import OFFICIAL, HouseRules, Refused
from rules.paper import impossible
from rules.scorelist import DEFENCE_BONUS, GAME_BONUS, SERIES_ROUNDS, Tally
from rules.season import Entry, TableResult, from_paper

USUAL_SIZE = 4


class Seated(NamedTuple):
    row: Row
    player: int
    team: str


class Tabler:
    """Knows the sheet's headings, and remembers numbers: a sheet repeats itself a lot."""

    def __init__(self, notes: Notes) -> None:
        self._notes, self._exported = notes, notes.exported
        self._number = cache(self._read_number)
        self._points = cache(lambda text: self._number(text, Column.POINTS, *values.POINTS))
        self._games = cache(self._read_games)
        self._rules = cache(_rules)
        self._impossible = cache(self._is_impossible)
        self._checked = 0
        self._differing: list[tuple[Row, int]] = []

    def _read_number(self, text: str, column: Column, least: int, most: int) -> int:
        if not text:
            raise Refused(SheetFlaw.EMPTY_CELL, column=self._notes.called(column))
        if column in (Column.WON, Column.LOST) and values.is_dash(text):
            return 0
        return values.whole(text, self._notes.called(column), least, most)

    def _is_impossible(self, points: int, won: int, lost: int, rules: str) -> bool:
        return impossible(Tally(0, points, won, lost), self._rules(rules))

    def table(self, blank: TableResult, seated: Sequence[Seated], *, alone: bool) -> TableResult:
        """Fill in `blank`, which says when and where. `alone`: its series has no other table."""
        first = seated[0].row
        for row, _, _ in seated:
            if not (row.points or row.total):
                raise Refused(SheetFlaw.EMPTY_CELL, line=row.line, column=self._notes.called(Column.POINTS))
        with in_line(first.line):
            told_size = self._number(first.size, Column.SIZE, 3, 5) if first.size else 0
            if all(each.row.points for each in seated) and (blank.number or self._one_table(seated)):
                blank = blank._replace(number=blank.number or 1)
                size, entries = self._from_paper(blank, seated, told_size, alone=alone)
            else:
                size = len(seated) if blank.number and len(seated) in DEFENCE_BONUS else USUAL_SIZE
                entries = tuple(self._finished(each, size) for each in seated)
            teams = {each.player: each.team for each in seated if each.team}
            online = first.venue.lower() == ONLINE.de
            return blank._replace(
                size=size, entries=entries, online=online, rules=self._rules(first.rules), teams=teams
            )

    def _one_table(self, seated: Sequence[Seated]) -> bool:
        """Whether a series without table numbers can only be one table, and must be."""
        first = seated[0].row
        return len(seated) in DEFENCE_BONUS and not (first.total or first.bonus or first.others_lost)

    def _read_games(self, won: str, lost: str, both: str) -> tuple[int, int]:
        if both and not (won or lost):
            won, _, lost = both.replace("/", ":").replace("-", ":").partition(":")
        return self._number(won, Column.WON, *values.GAMES), self._number(lost, Column.LOST, *values.GAMES)

    def _numbers(self, each: Seated) -> tuple[int, int, int, int]:
        row = each.row
        try:
            return each.player, self._points(row.points), *self._games(row.won, row.lost, row.games)
        except Refused:
            with in_line(each.row.line):
                raise

    def _from_paper(
        self, blank: TableResult, seated: Sequence[Seated], told_size: int, *, alone: bool
    ) -> tuple[int, tuple[Entry, ...]]:
        numbers, first = [self._numbers(each) for each in seated], seated[0].row
        if told_size and len(seated) > told_size and all(each.row.bonus and each.row.deals for each in seated):
            return told_size, tuple(map(self._as_exported, seated, numbers))
        mates = _one_seat(seated) if len(seated) == 5 and told_size != 5 and (told_size or not alone) else []
        size = told_size or len(seated) - bool(mates)
        if size not in DEFENCE_BONUS or len(seated) - bool(mates) != size:
            raise Refused(SheetFlaw.ODD_TABLE, day=blank.day, series=blank.series, table=blank.number, n=len(seated))
        deals = self._number(first.deals, Column.DEALS, *values.DEALS) if first.deals and not mates else 0
        games = sum(won + lost for _, _, won, lost in numbers)
        values.check_games(games, deals or values.DEALS[1])
        entries = from_paper(numbers, size, deals or max(SERIES_ROUNDS * size, games))
        for (row, _, _), (_, points, won, lost) in zip(seated, numbers, strict=True):
            if self._impossible(points, won, lost, first.rules):
                self._notes.remark(Finding.IMPOSSIBLE, line=row.line, points=points, won=won, lost=lost)
        if mates:
            self._notes.remark(Finding.SUBSTITUTE, line=seated[mates[1]].row.line)
            return size, _sharing(entries, *mates)
        if first.total:
            self._compare(seated, entries)
        return size, entries

    def _as_exported(self, each: Seated, numbers: tuple[int, int, int, int]) -> Entry:
        """Where a chair changed hands, the bonus does not follow from the others' numbers."""
        with in_line(each.row.line):
            bonus = self._number(each.row.bonus, Column.BONUS, 0, values.POINTS[1])
            return Entry(Tally(*numbers, bonus), self._number(each.row.deals, Column.DEALS, *values.GAMES))

    def _finished(self, each: Seated, size: int) -> Entry:
        """The result as written. It counts as a full series."""
        row = each.row
        with in_line(row.line):
            deals = self._number(row.deals, Column.DEALS, *values.GAMES) if row.deals else SERIES_ROUNDS * size
            if not row.total:
                return Entry(self._without_table(each), deals)
            won, lost = self._games(row.won, row.lost, row.games) if (row.won and row.lost) or row.games else (0, 0)
            total = values.result(row.total, self._notes.called(Column.TOTAL))
            if not (won or lost):
                self._notes.remark(Finding.FINISHED)
            return Entry(Tally(each.player, total - GAME_BONUS * (won - lost), won, lost), deals)

    def _without_table(self, each: Seated) -> Tally:
        row, numbers = each.row, self._numbers(each)
        if row.others_lost and row.size:
            lost = self._number(row.others_lost, Column.OTHERS_LOST, *values.GAMES)
            return Tally(*numbers, lost * DEFENCE_BONUS[self._number(row.size, Column.SIZE, 3, 5)])
        if row.bonus:
            return Tally(*numbers, self._number(row.bonus, Column.BONUS, 0, values.POINTS[1]))
        raise Refused(SheetFlaw.MISSING_COLUMNS, columns=Column.TABLE.term)

    def _compare(self, seated: Sequence[Seated], entries: Sequence[Entry]) -> None:
        for (row, _, _), entry in zip(seated, entries, strict=True):
            if values.is_number(row.total):
                self._checked += 1
                if values.number_or_zero(row.total) != entry.tally.total:
                    self._differing.append((row, entry.tally.total))

    def check_results(self) -> None:
        """A column that mostly differs means something else, and in our own export it is stale after a correction."""
        column = self._notes.called(Column.TOTAL)
        if self._differing:
            row, computed = self._differing[0]
            told = {"line": row.line, "column": column, "stated": row.total, "computed": computed}
            if not self._exported and 2 * len(self._differing) < self._checked:
                raise Refused(SheetFlaw.WRONG_RESULT, **told)
            self._notes.remark(Finding.DISAGREES, **told)
        elif self._checked:
            self._notes.mention(Finding.CHECKED, column if isinstance(column, str) else column.de)


def _one_seat(seated: Sequence[Seated]) -> list[int]:
    """Of five at a league's table, the two of one team: the second came on as a substitute."""
    teams = Counter(each.team for each in seated)
    if "" in teams or len(teams) != USUAL_SIZE:
        return []
    return [at for at, each in enumerate(seated) if teams[each.team] == 2]


def _sharing(entries: Sequence[Entry], starter: int, substitute: int) -> tuple[Entry, ...]:
    """Their seat gets its bonus once. The sheet does not say when they changed, so each has half."""
    (one, deals), (other, _) = entries[starter], entries[substitute]
    bonus = one.bonus - DEFENCE_BONUS[USUAL_SIZE] * other.lost
    shared = list(entries)
    shared[starter] = Entry(one._replace(bonus=bonus - bonus // 2), deals - deals // 2)
    del shared[substitute]
    return *shared, Entry(other._replace(bonus=bonus // 2), deals // 2)


def _rules(text: str) -> HouseRules:
    try:
        return HouseRules.parse(text) if text else OFFICIAL
    except ValueError:
        raise Refused(SheetFlaw.UNKNOWN_VALUE, column=Column.RULES.term, value=text) from None
