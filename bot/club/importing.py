"""Bringing a sheet's results into the server: what that would change, and then all of it or nothing."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from bot.club import competitions, guests, names
from bot.club.club import Actor, Club, Subject
from bot.club.comparing import Differences, compare
from bot.club.days import unusual_day
from bot.club.homes import EventKey, key_of
from bot.club.sheets.columns import Column
from bot.club.sheets.reading import Sheet
from bot.store import clubs, evenings, guilds, imports, lists, results, roster
from bot.store.database import Write
from bot.store.evenings import EveningHead
from bot.store.lists import ListHead
from bot.views.facts import require_unchanged, stamp
from bot.views.sheets import Changes, Difference
from rules import HouseRules
from rules.scorelist import SERIES_ROUNDS, Player, PlayerId, Tally
from rules.season import Competition, TableResult


class _Plan(NamedTuple):
    guests: list[Player]
    names: Mapping[PlayerId, str]
    competitions: list[Competition | None]  # of the sheet's events
    founding: list[Write]  # of the new ones
    evenings: list[EveningHead]
    differences: Differences
    copies: set[int]  # the places, among the new tables, of those that are here as lists apart from any evening

    @property
    def facts(self) -> object:
        """What a preview rests on: the tables that would be overwritten, and what would be added."""
        overwritten = [(old.list_id, old.entries, sorted(old.teams.items())) for old, _ in self.differences.corrected]
        added = [(key, table.series, table.number) for key, table in self.differences.new]
        return overwritten, added, [guest.name for guest in self.guests], self.competitions


class Saved(NamedTuple):
    new: int  # results
    corrected: int
    competition: Competition | None  # of the last of them
    day: date


async def changes(club: Club, actor: Actor, sheet: Sheet) -> Changes:
    plan = await _plan(club, actor, sheet)
    stored = await clubs.competitions(club.db, actor.guild_id)
    counts_for = tuple(dict.fromkeys(plan.competitions))
    new, corrected = sum(len(table.entries) for _, table in plan.differences.new), tuple(_corrected(plan))
    return Changes(
        first=sheet.tables[0].day,
        last=sheet.tables[-1].day,
        counts_for=counts_for,
        founded=tuple(each for each in counts_for if each and each.name and each.number not in stored),
        new=new,
        known=sum(len(table.entries) for table in sheet.tables) - new - len(corrected),
        corrected=corrected,
        copies=len(plan.copies),
        guests=tuple(guest.name for guest in names.in_order(plan.guests)),
        seen=stamp(plan.facts),
    )


def _corrected(plan: _Plan) -> Iterator[Difference]:
    for old, new in plan.differences.corrected:
        before = {entry.tally.player: entry for entry in old.entries}
        for entry in new.entries:
            player = entry.tally.player
            if entry != before.get(player) or old.teams.get(player) != new.teams.get(player):
                stored = before[player].tally.total if player in before else None
                yield Difference(old.day, old.series, plan.names[player], stored, entry.tally.total)


async def save(club: Club, actor: Actor, sheet: Sheet, language: str, seen: str, *, correcting: bool = True) -> Saved:
    """It is one commit, so a full disk leaves no part behind."""
    async with club.lock(actor.guild_id):
        plan = await _plan(club, actor, sheet)
        require_unchanged(seen, plan.facts)
        new = plan.differences.new
        corrected = [changed for _, changed in plan.differences.corrected] if correcting else []
        heads, founded = _evenings_for(club, actor, sheet, plan, language)
        list_ids, now = [club.db.new_id("lists") for _ in new], club.now()

        def writes() -> Iterator[Write]:
            yield guilds.present(actor.guild_id)
            yield from (roster.add_guest(actor.guild_id, each) for each in plan.guests)
            yield from plan.founding
            yield from map(evenings.save_head, founded)
            for at, ((_, table), evening) in enumerate(zip(new, heads, strict=True)):
                yield from _add(actor, evening, table._replace(list_id=list_ids[at]), now)
            yield from (lists.unrank(list_ids[at]) for at in plan.copies)  # the originals count there

        def corrections() -> Iterator[Write]:
            for table in corrected:
                yield from _correct(actor, table, now)

        await club.db.commit(*await asyncio.to_thread(lambda: by_statement(writes()) + by_statement(corrections())))
    changed = {evening.id for evening in heads} | {table.event for table in corrected}
    for head in plan.evenings:
        if head.id in changed:
            club.changed(Subject.EVENING, head.id)
    competition, last = plan.competitions[sheet.tables[-1].event], sheet.tables[-1].day
    added = sum(len(table.entries) for _, table in new)
    return Saved(added, len(list(_corrected(plan))) if correcting else 0, competition, last)


async def _plan(club: Club, actor: Actor, sheet: Sheet) -> _Plan:
    actor.require_organiser()
    guild_id, first, last = actor.guild_id, sheet.tables[0].day, sheet.tables[-1].day
    await unusual_day(club, guild_id, last)  # refuses one that lies far ahead
    if sheet.computers:
        await club.room.computers(guild_id)
    known = await guests.directory(club, guild_id)
    players = [known.find(name) or Player(club.db.new_id("players"), name) for name in sheet.names]
    counted_for, founding = await _competitions(club, guild_id, sheet)
    heads = await evenings.between(club.db, guild_id, first, last + timedelta(1))
    stored = await evenings.tables(club.db, (head.id for head in heads))
    differences = await asyncio.to_thread(compare, sheet, players, counted_for, heads, stored)
    casual = await imports.casual_lists(club.db, guild_id, _noon(first - timedelta(2)), _noon(last + timedelta(2)))
    return _Plan(
        guests=[player for player in players if player.id not in known.players],
        names={player.id: name for player, name in zip(players, sheet.names, strict=True)},
        competitions=counted_for,
        founding=founding,
        evenings=heads,
        differences=differences,
        copies=await asyncio.to_thread(_copies, differences.new, casual),
    )


async def _competitions(club: Club, guild_id: int, sheet: Sheet) -> tuple[list[Competition | None], list[Write]]:
    """A new one whose sheet runs past New Year starts its seasons in the sheet's first month, and so stays whole."""
    events, first, last = sheet.events, sheet.tables[0].day, sheet.tables[-1].day
    month = first.month if last.year == first.year + 1 and last.month < first.month else 1
    wanted = [Competition(name=each.competition or "", first_month=month, league=each.league) for each in events]
    found, founding = await competitions.named(club, guild_id, wanted)
    return [None if event.competition is None else each for event, each in zip(events, found, strict=True)], founding


def _copies(new: Sequence[tuple[EventKey, TableResult]], casual: Mapping[int, set[Tally]]) -> set[int]:
    """A list is recognised by its numbers or, if it went on after its export, by its own number and its players."""
    feet, copies = set(map(frozenset, casual.values())), set()
    for at, (key, table) in enumerate(new if casual else ()):
        foot = frozenset(tally for tally, deals in table.entries if deals)
        named = re.fullmatch(r"liste? ([0-9]+)", key.name)
        original = casual.get(int(named[1]), set()) if named else set()
        if foot in feet or {tally.player for tally in foot} <= {tally.player for tally in original}:
            copies.add(at)
    return copies


def _evenings_for(
    club: Club, actor: Actor, sheet: Sheet, plan: _Plan, language: str
) -> tuple[list[EveningHead], list[EveningHead]]:
    """The evening of each new table, and those among them that are new themselves."""
    known: dict[tuple[EventKey, bool, HouseRules], EveningHead] = {
        (key_of(head), head.online, head.rules): head for head in plan.evenings
    }
    heads, founded = [], []
    for key, table in plan.differences.new:
        if (kind := (key, table.online, table.rules)) not in known:
            known[kind] = EveningHead(
                id=club.db.new_id("evenings"),
                guild_id=actor.guild_id,
                day=table.day,
                online=table.online,
                rules=table.rules,
                rounds=_rounds(table) if Column.DEALS in sheet.columns else SERIES_ROUNDS,
                minutes=None,
                language=language,
                channel_id=None,
                closed=True,
                name=plan.differences.names[key],
                competition=key.competition,
            )
            founded.append(known[kind])
        heads.append(known[kind])
    return heads, founded


def _rounds(table: TableResult) -> int:
    return min(max(table.deals // table.size, 1), 4 * SERIES_ROUNDS)


def _noon(day: date) -> float:
    return datetime.combine(day, time(12), UTC).timestamp()


def _add(actor: Actor, evening: EveningHead, table: TableResult, now: float) -> list[Write]:
    head = ListHead(
        id=table.list_id,
        guild_id=actor.guild_id,
        channel_id=0,
        online=table.online,
        rules=table.rules,
        deals=table.deals,
        practice=False,
        computers=table.computers,
        opened_by=actor.player,
        opened_at=_noon(table.day),
        closed_at=now,
    )
    return [
        lists.save_head(head),
        evenings.add_table(evening.id, table.series, table.number, head.id),
        *results.save(head.id, table.size, table.entries, actor.player),
        *results.save_teams(head.id, table.teams),
    ]


def _correct(actor: Actor, table: TableResult, now: float) -> list[Write]:
    return [
        results.strike(table.list_id, actor.player, now),
        *results.save(table.list_id, table.size, table.entries, actor.player),
        *results.save_teams(table.list_id, {player: table.teams.get(player, "") for player in table.players}),
        lists.close(table.list_id, now),
    ]


def by_statement(writes: Iterable[Write]) -> list[Write]:
    """Writes with the same statement run as one batch. The statements keep the order in which they first occur."""
    alike: defaultdict[str, list[Write]] = defaultdict(list)
    for write in writes:
        alike[write.sql].append(write)
    return [write for batch in alike.values() for write in batch]
