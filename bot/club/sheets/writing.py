"""Results as the rows of a sheet that `reading` reads back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.club.sheets.columns import CARDS, LEAGUE, NO_COMPETITION, ONLINE, Column
from bot.club.sheets.seating import NO_TABLE, Event
from bot.views.sheets import Term
from rules import league
from rules.scorelist import PlayerId
from rules.season import Competition, TableResult, from_paper

_COLUMNS = (
    *(Column.DAY, Column.SERIES, Column.TABLE, Column.NAME, Column.POINTS, Column.WON, Column.LOST, Column.BONUS),
    *(Column.TOTAL, Column.DEALS, Column.SIZE, Column.VENUE, Column.RULES),
    *(Column.EVENT, Column.COMPETITION, Column.LEAGUE, Column.TEAM),
)


def settled(tables: Sequence[TableResult], competition: Competition | None) -> list[TableResult]:
    """An import takes every table for finished, and would give Wertungspunkte for half a match."""
    matches = league.matches(tables) if competition and competition.league else ()
    waiting = {table.list_id for match in matches if not all(each.finished for each in match) for table in match}
    return [table for table in tables if table.finished and table.list_id not in waiting]


def result_rows(
    tables: Iterable[TableResult], labels: Mapping[PlayerId, str], events: Mapping[int, Event], *, german: bool
) -> Iterator[tuple[str | int, ...]]:
    def said(term: Term) -> str:
        return term.de if german else term.en

    yield tuple(said(column.term) for column in _COLUMNS)
    for table in tables:
        if not table.deals:
            continue
        event, in_full = events[table.event], _in_full(table)
        day = f"{table.day:%d.%m.%Y}" if german else table.day.isoformat()
        about = (
            table.size,
            said(ONLINE if table.online else CARDS),
            str(table.rules),
            event.name,
            said(NO_COMPETITION) if event.competition is None else event.competition,
            said(LEAGUE) if event.league else "",
        )
        for tally, deals in table.entries:
            points, bonus = (tally.points, tally.bonus) if in_full else ("", "")
            numbers = points, tally.won, tally.lost, bonus, tally.total, deals
            team = table.teams.get(tally.player, "")
            yield day, table.series, table.number, labels[tally.player], *numbers, *about, team


def _in_full(table: TableResult) -> bool:
    """Whether its Spielpunkte are known, or only its results."""
    if table.number == NO_TABLE or len(table.entries) < table.size:
        return False
    if len(table.entries) > table.size:
        return True
    numbers = [(tally.player, tally.points, tally.won, tally.lost) for tally, _ in table.entries]
    return [each.tally for each in from_paper(numbers, table.size, 0)] == [each.tally for each in table.entries]
