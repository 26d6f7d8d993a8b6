"""Holding a sheet's tables against what is stored. A table is known by its event, series and number."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from bot.club.homes import EventKey, Homes, key_of
from bot.club.sheets.columns import Column
from bot.club.sheets.reading import Sheet
from bot.club.sheets.seating import NO_TABLE
from bot.store.evenings import EveningHead
from bot.views.sheets import SheetFlaw
from rules import Refused
from rules.scorelist import Player, PlayerId
from rules.season import Competition, Entry, TableResult


class Differences(NamedTuple):
    new: list[tuple[EventKey, TableResult]]
    corrected: list[tuple[TableResult, TableResult]]  # as it is stored, and as it would be
    names: Mapping[EventKey, str]


def compare(
    sheet: Sheet,
    players: Sequence[Player],
    competitions: Sequence[Competition | None],
    heads: Sequence[EveningHead],
    stored: Sequence[TableResult],
) -> Differences:
    """`players` and `competitions` are those of the sheet's names and events. This blocks."""
    homes = Homes(heads, stored)
    comparison, lines = _Comparison(sheet, players, heads, stored), iter(sheet.lines)
    for (_, event), of_the_event in groupby(sheet.tables, attrgetter("day", "event")):
        tables = [_with_players(table, players) for table in of_the_event]
        own = homes.own(sheet.events[event].name, competitions[event], tables)
        for series in (list(each) for _, each in groupby(tables, attrgetter("series"))):
            events = [own, *homes.sharing(series)]  # where most of a series stands, the rest is a correction
            for table, line in zip(series, lines, strict=False):
                if homes.has_elsewhere(own, table):
                    continue
                if not comparison.takes(homes.seating(table, events) or own, table):
                    raise Refused(SheetFlaw.OTHER_PLAYERS, line=line, day=table.day, series=table.series)
    return Differences(comparison.new, comparison.corrected, homes.names)


def _with_players(table: TableResult, players: Sequence[Player]) -> TableResult:
    entries = [Entry(tally._replace(player=players[tally.player].id), deals) for tally, deals in table.entries]
    teams = {players[player].id: team for player, team in table.teams.items()}
    return table._replace(entries=tuple(entries), teams=teams)


class _Comparison:
    def __init__(
        self, sheet: Sheet, players: Sequence[Player], heads: Sequence[EveningHead], stored: Iterable[TableResult]
    ) -> None:
        self.new: list[tuple[EventKey, TableResult]] = []
        self.corrected: list[tuple[TableResult, TableResult]] = []
        self._columns, self._names = sheet.columns, {player.id: player.name for player in players}
        keys = {head.id: key_of(head) for head in heads}
        self._drawn = {(keys[head.id], head.draw.series) for head in heads if head.draw}
        self._tables = defaultdict[tuple[EventKey, int], dict[int, TableResult]](dict)
        self._playing = defaultdict[tuple[EventKey, int], set[PlayerId]](set)
        for table in stored:
            key = keys[table.event]
            self._tables[key, table.series][table.number] = table
            self._playing[key, table.series] |= _holders(table)

    def takes(self, key: EventKey, table: TableResult) -> bool:
        """False if it does not fit what is stored."""
        if len(set(table.players)) < len(table.entries):  # two of the sheet's names are one player's
            return False
        return self._takes_results(key, table) if table.number == NO_TABLE else self._takes_table(key, table)

    def _takes_table(self, key: EventKey, table: TableResult) -> bool:
        series = key, table.series
        old = self._tables[series].get(table.number)
        if not old:
            if _holders(table) & self._playing[series] or series in self._drawn:
                return False
            self._playing[series] |= _holders(table)
            self.new.append((key, table))
            return True
        if set(table.players) != set(old.players):
            return False
        changed = self._with_numbers(old, table)
        if changed != old and old.online and not old.finished:
            return False
        self._note(old, changed)
        return True

    def _takes_results(self, key: EventKey, table: TableResult) -> bool:
        """Results without a table must agree with the tables that are stored."""
        series = key, table.series
        others = dict(self._tables[series])
        old = others.pop(NO_TABLE, None)
        if series in self._drawn or not all(other.finished for other in others.values()):
            return False
        at_tables = {tally.player: tally.total for other in others.values() for tally, _ in other.entries}
        for tally, _ in table.entries:
            if (stored := at_tables.get(tally.player, tally.total)) != tally.total:
                told = {"name": self._names[tally.player], "stated": tally.total, "stored": stored}
                raise Refused(SheetFlaw.OTHER_RESULT, day=table.day, series=table.series, **told)
        rest = tuple(entry for entry in table.entries if entry.tally.player not in at_tables)
        table = table._replace(entries=rest)
        if old:
            before, now = set(old.players), set(table.players)
            if before - now and now - before:  # as after a name was respelt: both spellings would count
                return False
            self._note(old, self._with_numbers(old, table))
        elif rest:
            self.new.append((key, table))
        return True

    def _with_numbers(self, old: TableResult, table: TableResult) -> TableResult:
        """The stored table, changed only in what the sheet can tell."""
        entries = {entry.tally.player: entry for entry in old.entries}
        for entry in table.entries:
            before = entries.get(entry.tally.player, entry)
            if before.deals and Column.DEALS not in self._columns:  # it must not lengthen a series that was cut short
                entry = entry._replace(deals=before.deals)
            only_result = not (entry.tally.won or entry.tally.lost or entry.tally.bonus)
            if not (only_result and entry.tally.total == before.tally.total):
                before = before._replace(tally=entry.tally)
            entries[entry.tally.player] = before._replace(deals=entry.deals)
        teams: Mapping[PlayerId, str] = old.teams
        if Column.TEAM in self._columns:
            kept = {player: team for player, team in old.teams.items() if player not in table.players}
            teams = {**kept, **table.teams}
        return old._replace(entries=tuple(entries.values()), teams=teams)

    def _note(self, old: TableResult, changed: TableResult) -> None:
        if changed != old:
            self.corrected.append((old, changed))


def _holders(table: TableResult) -> set[PlayerId]:
    """Those who can have played at no other table of the series."""
    return set(table.players) if table.number == NO_TABLE or len(table.entries) <= table.size else set()
