"""A sheet on its way in: what it leaves open (its date, what it counts for), and its preview."""

import asyncio
from collections import Counter
from datetime import date
from itertools import islice
from typing import NamedTuple

from bot.club import guests, importing
from bot.club.club import Actor, Club
from bot.club.sheets.columns import Column
from bot.club.sheets.reading import Event, Sheet, read_sheet
from bot.store import clubs, imports
from bot.views.sheets import Preview
from rules import league
from rules.season import Competition, Scoring, standings

SHOWN_BEST = 3
SOUGHT_RESULTS, TELLING_RESULTS = 12, 3  # so many equal results at one evening are no chance


class Filing(NamedTuple):
    token: int
    sheet: Sheet
    undated_file: bytes = b""  # kept, to be read again with a date

    @property
    def chooses(self) -> bool:
        """Whether it is for the organiser to say what the sheet counts for."""
        return Column.COMPETITION not in self.sheet.columns


async def _read(club: Club, data: bytes, first_day: date | None = None) -> Sheet:
    async with club.lock("reading"):  # one at a time, for the memory's sake
        return await asyncio.to_thread(read_sheet, data, first_day)


async def begin(club: Club, guild_id: int, token: int, data: bytes, league_name: str) -> Filing:
    """A sheet that was imported before is filed as it was then, and one that looks like a league as a league."""
    sheet = await _read(club, data)
    filing = Filing(token, sheet, data if sheet.undated else b"")
    known = await clubs.competitions(club.db, guild_id)
    if earlier := await _imported_before(club, guild_id, sheet):
        day, number = earlier
        filing = await dated(club, filing, day) if sheet.undated else filing
        return counting_for(filing, None if number is None else known[number])
    if filing.chooses and await asyncio.to_thread(_looks_like_a_league, sheet):
        leagues = [each for each in known.values() if each.league]
        return counting_for(filing, leagues[0] if len(leagues) == 1 else Competition(name=league_name, league=True))
    return filing


async def dated(club: Club, filing: Filing, first_day: date) -> Filing:
    sheet = await _read(club, filing.undated_file, first_day)
    return filing._replace(sheet=sheet._replace(events=filing.sheet.events))


def counting_for(filing: Filing, competition: Competition | None) -> Filing:
    if not filing.chooses:
        return filing
    events = tuple(Event.of(event.name, competition) for event in filing.sheet.events)
    return filing._replace(sheet=filing.sheet._replace(events=events))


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
    if not all(len(table.teams) == len(table.entries) for table in sheet.tables):
        return False
    return all(len(league.by_total(match)) <= league.TEAMS_IN_A_MATCH for match in league.matches(sheet.tables))


async def preview(club: Club, actor: Actor, filing: Filing) -> Preview:
    sheet = filing.sheet
    best = (await asyncio.to_thread(standings, sheet.tables, Scoring(), sheet.computers))[:SHOWN_BEST]
    return Preview(
        token=filing.token,
        layout=sheet.layout,
        remarks=sheet.remarks,
        players=len(sheet.names),
        teams=len({team for table in sheet.tables for team in table.teams.values()}),
        best=tuple((sheet.names[each.player], each) for each in best),
        asks_date=bool(filing.undated_file),
        choices=tuple((await clubs.competitions(club.db, actor.guild_id)).values()) if filing.chooses else (),
        changes=None if sheet.undated else await importing.changes(club, actor, sheet),
    )
