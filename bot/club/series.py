"""One series of an evening: the draw, and the start and end of its tables."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from random import Random

from bot.club import evenings as evening_of
from bot.club import pads, rankings, teams, twins
from bot.club.club import Actor, Club
from bot.store import attendance, evenings, lists, results
from bot.store.database import Write
from bot.store.evenings import Draw, EveningHead
from bot.store.players import by_id
from bot.tables import seating
from bot.tables.room import Opening
from bot.views.club import MOST_SERIES, EveningView, Problem
from bot.views.facts import require_unchanged
from bot.views.table import Closure
from bot.views.terms import club_terms
from rules import Refused
from rules import draw as lots
from rules.scorelist import PlayerId
from rules.season import TableResult, season_of

Host = Callable[[int, int, int], Awaitable[int]]  # where to play, from the evening's channel, series and table number


async def draw(club: Club, actor: Actor, evening_id: int, seen: str, *, by_standing: bool) -> None:
    """By lot or by standing. Drawing again replaces the draw."""
    async with evening_of.changing(club, actor, evening_id) as head:
        evening = await evening_of.view(club, actor.guild_id, evening_id)
        require_unchanged(seen, evening.stage)
        if evening.tables_of(series := evening.next_series):
            raise Refused(Problem.OUT_OF_DATE)
        evening_of.require_finished(evening)
        if len(evening.playing) < lots.FEWEST_PLAYERS:
            raise Refused(Problem.TOO_FEW, n=len(evening.playing))
        evening_of.require_members(head, map(evening.players.__getitem__, evening.present))
        for pair in await twins.unsettled(club, actor.guild_id, evening.present):
            if pair.ids <= set(evening.present):
                raise Refused(Problem.TWINS, name=pair.member.name)
        if series > MOST_SERIES:
            raise Refused(Problem.TOO_MANY_SERIES, most=MOST_SERIES)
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


async def swap(club: Club, actor: Actor, evening_id: int, seen: str, one: PlayerId, other: PlayerId) -> None:
    async with evening_of.changing(club, actor, evening_id) as head:
        evening = await evening_of.view(club, actor.guild_id, evening_id)
        require_unchanged(seen, evening.stage)
        started = evening.tables_of(evening.series)
        if (started and head.online) or not {one, other} <= evening.seated:
            raise Refused(Problem.OUT_OF_DATE)
        if head.draw:
            changed = head.draw._replace(seating=lots.swapped(head.draw.seating, one, other))
            await club.db.commit(evenings.save_head(head._replace(draw=changed)))
        else:
            await club.db.commit(*_reseated(evening, {one: other, other: one}))


def _reseated(evening: EveningView, trade: Mapping[PlayerId, PlayerId]) -> list[Write]:
    """In the hall, two may have sat down at each other's table. That shows when the first of their lists comes in."""
    leaving, arriving = [], []
    for table in evening.tables_of(evening.series):
        if moved := [player for player in table.players if player in trade]:
            if table.deals:
                raise Refused(Problem.SEAT_TAKEN_UP, table=table.number)
            (players,) = lots.swapped([table.players], *trade)
            leaving += [results.remove(table.list_id, player) for player in moved]
            arriving += results.recount(table.list_id, table.size, players, ())
            arriving += results.save_teams(table.list_id, {trade[each]: evening.team_of(trade[each]) for each in moved})
    return leaving + arriving


async def start(club: Club, actor: Actor, evening_id: int, seen: str, host: Host) -> None:
    """Online tables open one by one, each in a commit of its own. After a crash, starting again opens the rest."""
    async with club.lock(("start", evening_id)):
        async with evening_of.changing(club, actor, evening_id) as head:
            evening = await evening_of.view(club, actor.guild_id, evening_id)
            require_unchanged(seen, evening.stage)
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


async def withdraw(club: Club, actor: Actor, evening_id: int, seen: str) -> None:
    """One step back, as for a late-comer: from a start with no results to its draw, from a draw to none."""
    async with evening_of.changing(club, actor, evening_id) as head:
        evening = await evening_of.view(club, actor.guild_id, evening_id)
        require_unchanged(seen, evening.stage)
        series, tables = evening.series, evening.tables_of(evening.series)
        if any(table.deals for table in tables):
            raise Refused(Problem.HAS_RESULTS)
        for table in tables:
            await _end(club, table)
        drawn = (head.draw or Draw(series, evening.seating)) if tables else None
        await club.db.commit(
            evenings.remove_series(head.id, series),
            evenings.save_head(head._replace(draw=drawn)),
            *(lists.unrank(table.list_id) for table in tables),  # a game that was declared is still played out
        )


async def end_table(club: Club, actor: Actor, evening_id: int, list_id: int) -> None:
    async with evening_of.changing(club, actor, evening_id, closed_too=True):
        await _end(club, (await evening_of.view(club, actor.guild_id, evening_id)).table(list_id))


async def _end(club: Club, table: TableResult) -> None:
    if live := club.room.tables.get(table.list_id):
        with suppress(Refused):
            await live.change(lambda state: seating.close(state, Closure.ORGANISER))
    else:
        await club.db.commit(lists.close(table.list_id, club.now()))
