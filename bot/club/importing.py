"""Bringing a sheet into the season. A table is known by its day, series and number, so nothing is added twice."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from typing import NamedTuple

from bot.club import guests, names
from bot.club.club import Actor, Club, Subject
from bot.club.sheets.reading import Sheet
from bot.store import evenings, guilds, lists, results, roster
from bot.store.database import Write
from bot.store.evenings import EveningHead
from bot.store.lists import ListHead
from bot.views.club import Preview
from bot.views.sheets import SheetFlaw
from rules import Refused
from rules.scorelist import SERIES_ROUNDS, Player, PlayerId
from rules.season import Entry, Scoring, TableResult, standings

SHOWN_BEST = 3


class _Plan(NamedTuple):
    guests: list[Player]
    evenings: list[EveningHead]
    new: list[TableResult]
    corrected: list[TableResult]


async def preview(club: Club, actor: Actor, sheet: Sheet, token: int) -> Preview:
    plan = await _plan(club, actor, sheet)
    best = (await asyncio.to_thread(standings, sheet.tables, Scoring(), sheet.computers))[:SHOWN_BEST]
    return Preview(
        token=token,
        first=sheet.tables[0].day,
        last=sheet.tables[-1].day,
        new=len(plan.new),
        known=len(sheet.tables) - len(plan.new) - len(plan.corrected),
        corrected=tuple(plan.corrected),
        guests=tuple(guest.name for guest in names.in_order(plan.guests)),
        best=tuple((sheet.names[each.player], each) for each in best),
    )


async def save(club: Club, actor: Actor, sheet: Sheet, language: str, *, correcting: bool = True) -> tuple[int, int]:
    """How many tables were added and corrected. A commit a day keeps the moves of other servers from waiting."""
    async with club.lock(actor.guild_id):
        plan, guild_id = await _plan(club, actor, sheet), actor.guild_id
        plan = plan if correcting else plan._replace(corrected=[])
        await club.db.commit(guilds.present(guild_id), *(roster.add_guest(guild_id, each) for each in plan.guests))
        heads = {(head.day, head.online, head.rules): head for head in plan.evenings}
        for _, tables in groupby(plan.new, lambda table: table.day):
            writes = []
            for table in tables:
                if (kind := (table.day, table.online, table.rules)) not in heads:
                    about = (club.db.new_id("evenings"), guild_id, *kind, SERIES_ROUNDS, None, language, None)
                    heads[kind] = EveningHead(*about, closed=True)
                    writes.append(evenings.save_head(heads[kind]))
                writes += _add(club, actor, heads[kind], table)
            await club.db.commit(*by_statement(writes))
        for _, tables in groupby(plan.corrected, lambda table: table.day):
            await club.db.commit(*by_statement(write for table in tables for write in _correct(club, actor, table)))
    changed = {table.day for table in (*plan.new, *plan.corrected)}
    for head in plan.evenings:
        if head.day in changed:
            club.changed(Subject.EVENING, head.id)
    return len(plan.new), len(plan.corrected)


async def _plan(club: Club, actor: Actor, sheet: Sheet) -> _Plan:
    actor.require_organiser()
    if sheet.computers:
        await club.room.computers(actor.guild_id)
    known = await guests.directory(club, actor.guild_id)
    players = [known.find(name) or Player(club.db.new_id("players"), name) for name in sheet.names]
    heads = await evenings.between(club.db, actor.guild_id, sheet.tables[0].day, sheet.tables[-1].day + timedelta(1))
    stored = await evenings.tables(club.db, (head.id for head in heads))
    drawn = {(head.day, head.draw.series) for head in heads if head.draw}
    new, corrected = await asyncio.to_thread(_compare, sheet, players, stored, drawn)
    return _Plan([player for player in players if player.id not in known.players], heads, new, corrected)


def _compare(
    sheet: Sheet,
    players: Sequence[Player],
    stored: Iterable[TableResult],
    drawn: set[tuple[date, int]],
) -> tuple[list[TableResult], list[TableResult]]:
    by_place, playing = {}, defaultdict[tuple[date, int], set[int]](set)
    for table in stored:
        by_place[table.day, table.series, table.number] = table
        playing[table.day, table.series] |= _holders(table)
    new, corrected = [], []
    for read, line in zip(sheet.tables, sheet.lines, strict=True):
        entries = tuple(
            Entry(each.tally._replace(player=players[each.tally.player].id), each.deals) for each in read.entries
        )
        table, old = read._replace(entries=entries), by_place.get(read[:3])
        seated, series = set(table.players), playing[read[:2]]
        if old:
            fits = seated == set(old.players) and (old.finished or not old.online or set(entries) == set(old.entries))
        else:
            fits = not _holders(table) & series and read[:2] not in drawn
        if not fits or len(seated) < len(entries):
            raise Refused(SheetFlaw.OTHER_PLAYERS, line=line, day=table.day, series=table.series, table=table.number)
        series |= _holders(table)
        if not old:
            new.append(table)
            continue
        if old.deals and not sheet.gives_deals:  # it must not lengthen a series that was cut short
            deals = {entry.tally.player: entry.deals for entry in old.entries}
            entries = tuple(entry._replace(deals=deals[entry.tally.player]) for entry in entries)
        if set(entries) != set(old.entries):
            corrected.append(old._replace(entries=entries))
    return new, corrected


def _holders(table: TableResult) -> set[PlayerId]:
    """Those who can have played at no other table of the series."""
    return set(table.players) if len(table.entries) == table.size else set()


def _add(club: Club, actor: Actor, evening: EveningHead, table: TableResult) -> list[Write]:
    played_at = datetime.combine(table.day, time(12), UTC).timestamp()
    head = ListHead(
        id=club.db.new_id("lists"),
        guild_id=actor.guild_id,
        channel_id=0,
        online=table.online,
        rules=table.rules,
        deals=table.deals,
        practice=False,
        computers=table.computers,
        opened_by=actor.player,
        opened_at=played_at,
        closed_at=club.now(),
    )
    return [
        lists.save_head(head),
        evenings.add_table(evening.id, table.series, table.number, head.id),
        *results.save(head.id, table.size, table.entries, actor.player),
    ]


def _correct(club: Club, actor: Actor, table: TableResult) -> list[Write]:
    return [
        results.strike(table.list_id, actor.player, club.now()),
        *results.save(table.list_id, table.size, table.entries, actor.player),
        lists.close(table.list_id, club.now()),
    ]


def by_statement(writes: Iterable[Write]) -> list[Write]:
    """Writes with the same statement run as one batch. The statements keep the order in which they first occur."""
    alike: defaultdict[str, list[Write]] = defaultdict(list)
    for write in writes:
        alike[write.sql].append(write)
    return [write for batch in alike.values() for write in batch]
