"""Under which event a sheet's tables belong. The sheet may call it otherwise than the server does, or nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from bot.club import names, team_names
from bot.store.evenings import EveningHead
from rules.scorelist import PlayerId
from rules.season import Competition, TableResult

TELLING_RESULTS = 3  # so many equal results at one evening are no chance


class EventKey(NamedTuple):
    day: date
    competition: int | None
    name: str  # as `names.key` has it


def key_of(head: EveningHead) -> EventKey:
    return EventKey(head.day, head.competition, names.key(head.name))


class Homes:
    def __init__(self, heads: Sequence[EveningHead], stored: Iterable[TableResult]) -> None:
        keys = {head.id: key_of(head) for head in heads}
        self.names = {key_of(head): head.name for head in heads}  # as written, also of those that `own` has made up
        self._teams = defaultdict[EventKey, set[str]](set)
        self._seated = defaultdict[tuple[EventKey, int], set[PlayerId]](set)
        self._results = defaultdict[date, dict[tuple[PlayerId, int], EventKey]](dict)
        for table in stored:
            key = keys[table.event]
            self._teams[key].update(table.teams.values())
            self._seated[key, table.series].update(table.players)
            self._results[table.day] |= {(tally.player, tally.total): key for tally, deals in table.entries if deals}

    def own(self, name: str, competition: Competition | None, tables: Sequence[TableResult]) -> EventKey:
        """For the tables of one of the sheet's events on one day. Other teams of a league met at another venue."""
        key = EventKey(tables[0].day, competition.number if competition else None, names.key(name))
        if competition and competition.league:
            teams = {team_names.key(team) for table in tables for team in table.teams.values()}
            usual, numbers = name or competition.name, count(2)
            while teams and self._teams[key] and teams.isdisjoint(map(team_names.key, self._teams[key])):
                name = names.nth(usual, next(numbers))
                key = key._replace(name=names.key(name))
        self.names.setdefault(key, name)
        return key

    def has_elsewhere(self, own: EventKey, table: TableResult) -> bool:
        """As when its event was renamed after the export."""
        stored = self._results[table.day]
        return all(stored.get((tally.player, tally.total), own) != own for tally, _ in table.entries)

    def sharing(self, series: Sequence[TableResult]) -> list[EventKey]:
        """The events that hold a telling part of these results."""
        stored = self._results[series[0].day]
        found = Counter(stored.get((tally.player, tally.total)) for table in series for tally, _ in table.entries)
        return [key for key, results in found.most_common() if key and results >= TELLING_RESULTS]

    def seating(self, table: TableResult, events: Iterable[EventKey]) -> EventKey | None:
        """The first of these events at which some of its players played this series."""
        return next((key for key in events if not self._seated[key, table.series].isdisjoint(table.players)), None)
