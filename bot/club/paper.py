"""A table's result, copied from its paper list: three numbers for each column."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.club import evenings
from bot.club.club import Actor, Club
from bot.club.sheets import values
from bot.store import lists, results
from bot.views.club import Doubts, EveningView, Problem
from bot.views.facts import require_unchanged
from rules import HouseRules, Refused, paper
from rules.scorelist import Player, PlayerId, Tally
from rules.season import Entry, TableResult, from_paper


class Copied(NamedTuple):
    """The form, as typed."""

    list_id: int
    seen: str
    columns: Mapping[PlayerId, str]  # each under its last player
    deals: str


async def enter(club: Club, actor: Actor, evening_id: int, copied: Copied, *, sure: bool) -> Doubts | None:
    """In place of whatever stood; with no numbers at all, the list's own lines count again.

    Unless he is `sure`, nothing unlikely is saved.
    """
    list_id, seen, typed, deals = copied
    async with evenings.changing(club, actor, evening_id, closed_too=True):
        evening = await evenings.view(club, actor.guild_id, evening_id)
        table, now = evening.table(list_id), club.now()
        require_unchanged(seen, table.entries)
        if table.online and not table.finished:
            raise Refused(Problem.STILL_PLAYING, tables=table.number, series=table.series)
        if set(typed) != set(table.holders):
            raise Refused(Problem.OUT_OF_DATE)
        if any(text.strip() for text in typed.values()):
            feet = _feet(evening, table, typed, deals)
            doubts = _checked(evening, table, feet)
            if doubts and not sure:
                return doubts
            entries = _entries(evening, table, feet)
            if entries == table.entries and table.finished:
                return None
            writes = [*results.save(list_id, table.size, entries, actor.player), lists.close(list_id, now)]
        elif (await results.seated(club.db, list_id))[1]:
            lines = await lists.lines(club.db, list_id)
            writes = results.recount(list_id, table.size, table.players, lines)
            if not table.online and len(lines) < evening.rounds * table.size:
                evenings.require_current(evening, table.series)
                writes.append(lists.close(list_id, None))
        else:
            return None
        await club.db.commit(results.strike(list_id, actor.player, now), *writes)
    return None


def three_numbers(player: Player, words: Sequence[str]) -> Tally:
    if len(words) != 3:
        raise Refused(Problem.THREE_NUMBERS, name=player.name)
    points, won, lost = (values.whole(word, player.name, *span) for word, span in zip(words, values.SPANS, strict=True))
    return Tally(player.id, points, won, lost)


def require_possible(player: Player, tally: Tally, rules: HouseRules) -> None:
    if paper.impossible(tally, rules):
        raise Refused(Problem.IMPOSSIBLE_POINTS, name=player.name, points=tally.points, won=tally.won, lost=tally.lost)


def _feet(evening: EveningView, table: TableResult, typed: Mapping[PlayerId, str], deals: str) -> tuple[Entry, ...]:
    numbers = []
    for player in table.holders:
        words = values.words(typed[player])
        if len(words) == 4 and not deals:  # at a table of five, the form has no field left for it
            deals = words.pop()
        tally = three_numbers(evening.players[player], words)
        numbers.append((player, tally.points, tally.won, tally.lost))
    played = values.whole(deals, "Spiele", *values.DEALS) if deals.strip() else evening.rounds * table.size
    values.check_games(sum(won + lost for _, _, won, lost in numbers), played)
    return from_paper(numbers, table.size, played)


def _checked(evening: EveningView, table: TableResult, feet: Sequence[Entry]) -> Doubts | None:
    """Numbers that already stand are not questioned again: they may hold a referee's ruling."""
    standing = {paper.joined(column, column[-1].tally.player).tally._replace(bonus=0) for column in table.columns}
    new = [foot.tally for foot in feet if foot.tally._replace(bonus=0) not in standing]
    for tally in new:
        require_possible(evening.players[tally.player], tally, table.rules)
    games, deals, planned = sum(each.won + each.lost for each, _ in feet), feet[0].deals, evening.rounds * table.size
    new_length = deals != table.deals
    doubts = Doubts(
        tallies=tuple(tally for tally in new if paper.unlikely(tally, table.rules)),
        games=games,
        deals=deals,
        few_games=new_length and paper.few_games(games, deals, table.rules),
        overlong=new_length and deals > planned,
    )
    return doubts if doubts.tallies or doubts.few_games or doubts.overlong else None


def _entries(evening: EveningView, table: TableResult, feet: Sequence[Entry]) -> tuple[Entry, ...]:
    """A substitute gets what his column has gained since he sat down."""
    last = {}
    for foot, column in zip(feet, table.columns, strict=True):
        last[foot.tally.player] = paper.rest(foot, column[:-1])
        if not last[foot.tally.player]:
            raise Refused(Problem.BELOW_THE_CHANGE, name=evening.players[foot.tally.player].name)
    return tuple(last.get(entry.tally.player) or entry for entry in table.entries)
