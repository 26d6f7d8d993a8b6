"""Who corrected what, read from what was struck."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.club.club import Club
from bot.store import pads
from bot.store.pads import LineVersion, ResultVersion
from bot.store.players import by_id
from bot.views.club import Correction, JournalView, Written
from rules import Contract
from rules.season import TableResult


async def journal(club: Club, list_ids: Sequence[int], tables: Sequence[TableResult] = ()) -> JournalView:
    lines, numbers = await pads.line_versions(club.db, list_ids), await pads.result_versions(club.db, list_ids)
    corrections = sorted([*_of_lines(lines), *_of_numbers(numbers)], key=lambda each: -each.at)
    named = [each.by for each in corrections] + [each.player for each in numbers]
    return JournalView(tuple(corrections), {each.list_id: each for each in tables}, await by_id(club.db, named))


def _of_lines(versions: Sequence[LineVersion]) -> Iterator[Correction]:
    for old, new in pairwise([*versions, None]):
        if old and old.struck_at and old.struck_by:
            replaced = new and (new.list_id, new.number, new.entered_at) == (old.list_id, old.number, old.struck_at)
            after = _written(new) if new and replaced else None
            yield Correction(old.struck_at, old.struck_by, old.list_id, old.number, None, _written(old), after)


def _written(line: LineVersion) -> Written:
    return Written(Contract.parse(line.contract) if line.contract else None, line.note, line.changes)


def _of_numbers(versions: Sequence[ResultVersion]) -> Iterator[Correction]:
    for old, new in pairwise([*versions, None]):
        if old and old.struck_at and old.struck_by:
            after = new.numbers if new and (new.list_id, new.player) == (old.list_id, old.player) else None
            if after != old.numbers:
                yield Correction(old.struck_at, old.struck_by, old.list_id, None, old.player, old.numbers, after)
