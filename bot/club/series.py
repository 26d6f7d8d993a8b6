"""One series of an evening: the draw, the start of its tables, and their results."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from random import Random

from bot.club import evenings as evening_of
from bot.club import pads, rankings, teams
from bot.club.club import Actor, Club
from bot.club.sheets import values
from bot.store import attendance, evenings, lists, results
from bot.store.database import Write
from bot.store.evenings import Draw, EveningHead
from bot.store.players import by_id
from bot.tables import seating
from bot.tables.room import Opening
from bot.views.club import MOST_SERIES, EveningView, Problem
from bot.views.terms import club_terms
from rules import Refused
from rules import draw as lots
from rules.scorelist import PlayerId
from rules.season import Entry, TableResult, from_paper, season_of

Host = Callable[[int, int, int], Awaitable[int]]  # where to play, from the evening's channel, series and table number


async def draw(club: Club, actor: Actor, evening_id: int, series: int, *, by_standing: bool | None = None) -> None:
    """By lot or by standing. Drawing again replaces the draw."""
    async with evening_of.changing(club, actor, evening_id) as head:
        evening = await evening_of.view(club, actor.guild_id, evening_id)
        if series != evening.next_series or evening.tables_of(series):
            raise Refused(Problem.OUT_OF_DATE)
        evening_of.require_finished(evening)
        if len(evening.playing) < lots.FEWEST_PLAYERS:
            raise Refused(Problem.TOO_FEW, n=len(evening.playing))
        evening_of.require_members(head, map(evening.players.__getitem__, evening.present))
        if series > MOST_SERIES:
            raise Refused(Problem.TOO_MANY_SERIES, most=MOST_SERIES)
        if by_standing is None:
            by_standing = bool(evening.standings) and not evening.league
        ranks = await _ranks(club, head, evening) if by_standing else {}
        *tables, last = await asyncio.to_thread(_seating, evening, ranks, club.random)
        if len(last) < lots.FEWEST_PLAYERS:
            last += ((await club.room.computers(actor.guild_id))[0].id,)
        await club.db.commit(evenings.save_head(head._replace(draw=Draw(series, (*tables, last)))))


async def _ranks(club: Club, head: EveningHead, evening: EveningView) -> dict[PlayerId, int]:
    """The evening's own, and before its first result those of its competition."""
    standings = evening.standings
    if not standings and evening.competition:
        year = season_of(head.day, evening.competition.first_month)
        standings = (await rankings.season(club, head.guild_id, year, number=evening.competition.number)).standings
    if not standings:
        raise Refused(Problem.NO_STANDING)
    return {each.player: each.rank or place for place, each in enumerate(standings, 1)}


def _seating(evening: EveningView, ranks: Mapping[PlayerId, int], random: Random) -> list[tuple[PlayerId, ...]]:
    earlier, seating = [table.players for table in evening.tables], list[tuple[PlayerId, ...]]()
    for players in lots.matchups(evening.playing, evening.teams) if evening.league else [evening.playing]:
        seating += lots.draw(
            players, ranks, random, five_share=not evening.online, teams=evening.teams, earlier=earlier
        )
    return seating


async def swap(club: Club, actor: Actor, evening_id: int, one: PlayerId, other: PlayerId) -> None:
    async with evening_of.changing(club, actor, evening_id) as head:
        evening = await evening_of.view(club, actor.guild_id, evening_id)
        if not head.draw or evening.tables_of(evening.series) or not {one, other} <= evening.seated:
            raise Refused(Problem.OUT_OF_DATE)
        changed = head.draw._replace(seating=lots.swapped(head.draw.seating, one, other))
        await club.db.commit(evenings.save_head(head._replace(draw=changed)))


async def start(club: Club, actor: Actor, evening_id: int, host: Host) -> None:
    """Online tables open one by one, each in a commit of its own. After a crash, starting again opens the rest."""
    async with club.lock(("start", evening_id)):
        async with evening_of.changing(club, actor, evening_id) as head:
            evening = await evening_of.view(club, actor.guild_id, evening_id)
            if not head.draw:
                raise Refused(Problem.OUT_OF_DATE)
            begun = {table.number for table in evening.tables_of(evening.series)}
            gone = [each for each in evening.seated - set(evening.present) if not evening.players[each].computer]
            if gone and not begun:
                raise Refused(Problem.DRAW_OUTDATED, name=evening.players[gone[0]].name)
            if not head.online:
                await club.db.commit(*_lists_for(club, actor, head, head.draw, evening.teams))
                return
        for number in range(1, len(head.draw.seating) + 1):
            if number not in begun:
                # Asked outside the server's lock: it is a request to Discord.
                channel_id = await host(head.channel_id or 0, head.draw.series, number)
                await _open_table(club, actor, head, number, channel_id)


def _lists_for(
    club: Club, actor: Actor, head: EveningHead, drawn: Draw, team_of: Mapping[PlayerId, str]
) -> list[Write]:
    writes = [evenings.save_head(head._replace(draw=None))]
    for number, players in enumerate(drawn.seating, 1):
        new, rows = pads.new_list(club, actor, head.channel_id or 0, players, head.rules, head.rounds)
        writes += [*rows, evenings.add_table(head.id, drawn.series, number, new.id)]
        writes += results.save_teams(new.id, teams.at(players, team_of))
    return writes


async def _open_table(club: Club, actor: Actor, started: EveningHead, number: int, channel_id: int) -> None:
    async with evening_of.changing(club, actor, started.id) as head:
        if not head.draw or head.draw != started.draw:
            raise Refused(Problem.OUT_OF_DATE)
        (series, tables), limit = head.draw, head.minutes and head.minutes * 60
        chairs = tables[number - 1]
        players, team_of = await by_id(club.db, chairs), await attendance.present(club.db, head.id)

        def also(list_id: int) -> list[Write]:
            writes = [evenings.add_table(head.id, series, number, list_id)]
            writes += results.recount(list_id, len(chairs), chairs, ())
            writes += results.save_teams(list_id, teams.at(chairs, team_of))
            if number == len(tables):
                writes.append(evenings.save_head(head._replace(draw=None)))
            return writes

        terms = club_terms(club.room.turn_clock)
        opening = Opening(
            head.guild_id, channel_id, head.language, terms, len(chairs), head.rounds, head.rules, time_limit=limit
        )
        await club.room.open_drawn(opening, actor.player, [players[each] for each in chairs], also)


async def withdraw(club: Club, actor: Actor, evening_id: int, series: int) -> None:
    """One step back, as for a late-comer: from a start with no results to its draw, from a draw to none."""
    async with evening_of.changing(club, actor, evening_id) as head:
        evening = await evening_of.view(club, actor.guild_id, evening_id)
        tables = evening.tables_of(series)
        if series != evening.series:
            raise Refused(Problem.OUT_OF_DATE)
        if any(table.deals for table in tables):
            raise Refused(Problem.HAS_RESULTS)
        for table in tables:
            await _end(club, table)
        drawn = (head.draw or Draw(series, tuple(table.players for table in tables))) if tables else None
        await club.db.commit(evenings.remove_series(head.id, series), evenings.save_head(head._replace(draw=drawn)))


def table_in(evening: EveningView, list_id: int) -> TableResult:
    for table in evening.tables:
        if table.list_id == list_id:
            return table
    raise Refused(Problem.OUT_OF_DATE)


async def end_table(club: Club, actor: Actor, evening_id: int, list_id: int) -> None:
    async with evening_of.changing(club, actor, evening_id, closed_too=True):
        await _end(club, table_in(await evening_of.view(club, actor.guild_id, evening_id), list_id))


async def _end(club: Club, table: TableResult) -> None:
    if live := club.room.tables.get(table.list_id):
        with suppress(Refused):
            await live.change(seating.close)
    else:
        await club.db.commit(lists.close(table.list_id, club.now()))


async def enter(
    club: Club, actor: Actor, evening_id: int, list_id: int, typed: Mapping[PlayerId, str], deals: str
) -> None:
    """Three numbers a player, in place of whatever stood. With none at all, the list's own lines count again."""
    async with evening_of.changing(club, actor, evening_id, closed_too=True):
        evening = await evening_of.view(club, actor.guild_id, evening_id)
        table, now = table_in(evening, list_id), club.now()
        if table.online and not table.finished:
            raise Refused(Problem.STILL_PLAYING, tables=table.number)
        if not typed or not set(typed) <= set(table.players):
            raise Refused(Problem.OUT_OF_DATE)
        if any(text.strip() for text in typed.values()):
            entries = _entries(evening, table, typed, deals)
            if entries == table.entries and table.finished:
                return
            writes = [*results.save(list_id, table.size, entries, actor.player), lists.close(list_id, now)]
        elif (await results.seated(club.db, list_id))[1]:
            lines = await lists.lines(club.db, list_id)
            writes = results.recount(list_id, table.size, table.players, lines)
            if not table.online and len(lines) < evening.rounds * table.size:
                writes.append(lists.close(list_id, None))
        else:
            return
        await club.db.commit(results.strike(list_id, actor.player, now), *writes)


def _entries(evening: EveningView, table: TableResult, typed: Mapping[PlayerId, str], deals: str) -> tuple[Entry, ...]:
    numbers = []
    for tally, _ in table.entries:
        if tally.player not in typed:  # a form has room for five
            numbers.append((tally.player, tally.points, tally.won, tally.lost))
            continue
        name, words = evening.players[tally.player].name, values.words(typed[tally.player])
        if len(words) == 4 and not deals:
            deals = words.pop()
        if len(words) != 3:
            raise Refused(Problem.THREE_NUMBERS, name=name)
        points, won, lost = (values.whole(word, name, *span) for word, span in zip(words, values.SPANS, strict=True))
        numbers.append((tally.player, points, won, lost))
    played = values.whole(deals, "Spiele", *values.DEALS) if deals.strip() else evening.rounds * table.size
    values.check_games(sum(won + lost for _, _, won, lost in numbers), played)
    entries = from_paper(numbers, table.size, played)
    return entries if len(entries) == table.size else _with_old_deals(entries, table.entries)


def _with_old_deals(entries: Sequence[Entry], old: Sequence[Entry]) -> tuple[Entry, ...]:
    """A chair changed hands: each keeps his own number of deals, and his bonus, which three numbers cannot give."""
    pairs = zip(entries, old, strict=True)
    return tuple(Entry(new.tally._replace(bonus=before.tally.bonus), before.deals) for new, before in pairs)
