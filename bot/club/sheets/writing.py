"""Results as the rows of a sheet that `reading` reads back."""

from collections.abc import Iterable, Iterator, Mapping

from bot.club.sheets.columns import CARDS, ONLINE, Column
from rules.scorelist import PlayerId
from rules.season import TableResult


def result_rows(
    tables: Iterable[TableResult], labels: Mapping[PlayerId, str], *, german: bool
) -> Iterator[tuple[str | int, ...]]:
    yield tuple(column.heading(german=german) for column in Column)
    for table in tables:
        day = f"{table.day:%d.%m.%Y}" if german else table.day.isoformat()
        about = table.size, (ONLINE if table.online else CARDS)[not german], str(table.rules)
        for tally, deals in table.entries if table.deals else ():
            yield day, table.series, table.number, labels[tally.player], *tally[1:], tally.total, deals, *about
