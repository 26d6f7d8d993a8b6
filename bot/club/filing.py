"""A sheet on its way in: what it leaves open (its date, what it counts for), and its preview."""

import asyncio
from collections import Counter
from datetime import date
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from bot.club import guests, importing
from bot.club.club import Actor, Club
from bot.club.homes import TELLING_RESULTS
from bot.club.sheets.columns import Column
from bot.club.sheets.reading import Sheet, read_sheet
from bot.club.sheets.seating import Event
from bot.store import clubs, imports
from bot.views.sheets import Preview
from rules import league
from rules.season import Competition, Scoring, standings

SHOWN_BEST = 3
KEPT_IN_MEMORY = 100_000  # bytes
SOUGHT_RESULTS = 12


class Filing(NamedTuple):
    """The file is read anew for each step, so that a waiting import takes next to no memory."""

    token: int
    file: IO[bytes]
    first_day: date | None = None  # for a sheet that names none
    counts_for: Competition | None = Competition()  # likewise


async def begin(club: Club, guild_id: int, token: int, data: bytes, league_name: str) -> tuple[Filing, Sheet]:
    """A sheet that was imported before is filed as it was then, and one that looks like a league as a league."""
    sheet = await asyncio.to_thread(read_sheet, data)
    filing = Filing(token, await asyncio.to_thread(_spooled, data))
    known = await clubs.competitions(club.db, guild_id)
    if earlier := await _imported_before(club, guild_id, sheet):
        day, number = earlier
        filing = filing._replace(counts_for=None if number is None else known[number])
        if sheet.undated:
            filing = filing._replace(first_day=day)
            return filing, await sheet_of(filing)
    elif await asyncio.to_thread(_looks_like_a_league, sheet):
        leagues = [each for each in known.values() if each.league]
        only = leagues[0] if len(leagues) == 1 else Competition(name=league_name, league=True)
        filing = filing._replace(counts_for=only)
    return filing, _filed(sheet, filing)


def _spooled(data: bytes) -> IO[bytes]:
    file = SpooledTemporaryFile(KEPT_IN_MEMORY)  # noqa: SIM115
    file.write(data)
    return file


async def sheet_of(filing: Filing) -> Sheet:
    filing.file.seek(0)
    return _filed(await asyncio.to_thread(read_sheet, filing.file.read(), filing.first_day), filing)


def _filed(sheet: Sheet, filing: Filing) -> Sheet:
    if Column.COMPETITION in sheet.columns:
        return sheet
    return sheet._replace(events=tuple(Event.of(event.name, filing.counts_for) for event in sheet.events))


async def _imported_before(club: Club, guild_id: int, sheet: Sheet) -> tuple[date, int | None] | None:
    """The day and the competition under which its first results are stored."""
    known, first = await guests.directory(club, guild_id), sheet.tables[0].day
    tallies = (entry.tally for table in sheet.tables if table.day == first for entry in table.entries)
    found = Counter[tuple[date, int | None]]()
    for tally in islice(tallies, SOUGHT_RESULTS):
        if player := known.find(sheet.names[tally.player]):
            events = await imports.events_with(club.db, player.id, tally.total)
            found.update(event for event in events if sheet.undated or event[0] == first)
    return next((event for event, results in found.most_common(1) if results >= TELLING_RESULTS), None)


def _looks_like_a_league(sheet: Sheet) -> bool:
    """Everybody played for a team, and no more than four teams met."""
    in_teams = all(len(table.teams) == len(table.entries) for table in sheet.tables)
    return in_teams and not sheet.league_remarks(sheet.tables)


async def preview(club: Club, actor: Actor, filing: Filing, sheet: Sheet) -> Preview:
    known = await clubs.competitions(club.db, actor.guild_id)
    best = (await asyncio.to_thread(standings, sheet.tables, Scoring(), sheet.computers))[:SHOWN_BEST]
    in_a_league = [table for table in sheet.tables if sheet.events[table.event].league]
    best_teams = (await asyncio.to_thread(league.league_table, in_a_league))[:SHOWN_BEST]
    return Preview(
        token=filing.token,
        layout=sheet.layout,
        remarks=await asyncio.to_thread(sheet.league_remarks, in_a_league) + sheet.remarks,
        players=len(sheet.names),
        teams=len({team for table in sheet.tables for team in table.teams.values()}),
        best=tuple((sheet.names[each.player], each) for each in best),
        best_teams=tuple(best_teams),
        asks_date=sheet.undated or filing.first_day is not None,
        choices=() if Column.COMPETITION in sheet.columns else tuple(known.values()),
        changes=None if sheet.undated else await importing.changes(club, actor, sheet),
    )
