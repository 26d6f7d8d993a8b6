"""A club evening: opening and closing it, what it counts for, and how it stands."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import date, timedelta
from itertools import count

from bot.club import competitions, names, teams
from bot.club.club import Actor, Club, Subject
from bot.store import attendance, clubs, evenings, guilds, lists, results
from bot.store.database import Write
from bot.store.evenings import EveningHead
from bot.store.players import by_id
from bot.views.club import EveningView, Problem
from bot.views.facts import require_unchanged
from rules import Refused
from rules.scorelist import SERIES_ROUNDS, Player
from rules.season import EVENING, SEASON, Competition, Scoring, fees, season_of, standings


async def head(club: Club, guild_id: int, evening_id: int) -> EveningHead:
    found = await evenings.head(club.db, evening_id)
    if not found or found.guild_id != guild_id:
        raise Refused(Problem.NO_EVENING)
    return found


@asynccontextmanager
async def changing(
    club: Club, actor: Actor, evening_id: int, *, closed_too: bool = False
) -> AsyncIterator[EveningHead]:
    """For the organiser's changes: one at a time, and announced afterwards."""
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        evening = await head(club, actor.guild_id, evening_id)
        if evening.closed and not closed_too:
            raise Refused(Problem.EVENING_CLOSED)
        yield evening
    club.changed(Subject.EVENING, evening_id)


async def view(club: Club, guild_id: int, evening_id: int) -> EveningView:
    evening, db = await head(club, guild_id, evening_id), club.db
    tables, present = await evenings.tables(db, [evening.id]), await attendance.present(db, evening.id)
    draw = evening.draw.seating if evening.draw else ()
    seated = (player for table in (*draw, *(table.players for table in tables)) for player in table)
    players = await by_id(club.db, (*present, *seated))
    computers = [player.id for player in players.values() if player.computer]
    competition, has_ranking = None, False
    if evening.competition is None:
        scoring = Scoring(fees=await _own_fees(club, evening))
    else:
        competition = await competitions.numbered(club, guild_id, evening.competition)
        year = season_of(evening.day, competition.first_month)
        scoring = await competitions.scoring(club, guild_id, competition, year)
        has_ranking = not tables and year in await competitions.years(club, guild_id, competition)
    full = evening.rounds >= SERIES_ROUNDS
    in_teams = {player: team for player, team in present.items() if team}
    ranked = tuple(standings(tables, EVENING, computers))
    return EveningView(
        id=evening.id,
        name=evening.name,
        competition=competition,
        competitions=await clubs.in_use(db, guild_id),
        scoring=scoring,
        day=evening.day,
        online=evening.online,
        rules=evening.rules,
        rounds=evening.rounds,
        minutes=evening.minutes,
        closed=evening.closed,
        counts=competition is not None and scoring.admits(evening.rules, full=full, computers=False),
        players=players,
        present=tuple(player.id for player in names.in_order(players[each] for each in present)),
        teams=in_teams,
        bench=teams.bench(in_teams, competition),
        series=evening.draw.series if evening.draw else max((table.series for table in tables), default=0),
        draw=draw,
        next_series=evening.draw.series if evening.draw else await evenings.last_series(db, evening) + 1,
        tables=tuple(tables),
        threads=await evenings.channels(db, evening.id) if evening.online and evening.channel_id else {},
        standings=ranked,
        team_standings=teams.standings(tables, competition),
        has_standing=bool(ranked) or has_ranking,
        fees={player: owed for player, owed in fees(tables, scoring.fees).items() if player not in computers},
    )


async def _own_fees(club: Club, evening: EveningHead) -> tuple[int, ...]:
    """Of an event that counts for nothing. Until it is given any, it charges what the club does."""
    if evening.fees is not None:
        return evening.fees
    own = await competitions.numbered(club, evening.guild_id, SEASON)
    return (await competitions.scoring(club, evening.guild_id, own, season_of(evening.day, own.first_month))).fees


async def charge(club: Club, actor: Actor, evening_id: int, fees: Sequence[int]) -> None:
    async with changing(club, actor, evening_id, closed_too=True) as evening:
        if evening.competition is not None:  # its season's terms decide
            raise Refused(Problem.OUT_OF_DATE)
        await club.db.commit(evenings.save_fees(evening.id, fees))


async def running(club: Club, guild_id: int, channel_id: int | None) -> EveningHead | None:
    """The one that is open in this channel, or has a table in this thread."""
    for evening in await evenings.still_open(club.db, guild_id):
        threads = await evenings.channels(club.db, evening.id) if evening.online else {}
        if channel_id in (evening.channel_id, *threads.values()):
            return evening
    return None


async def _require_none_running(club: Club, guild_id: int, channel_id: int | None) -> None:
    if other := await running(club, guild_id, channel_id):
        raise Refused(Problem.EVENING_OPEN, day=other.day)


async def _with_own_name(club: Club, evening: EveningHead, usual_name: str) -> EveningHead:
    """No two evenings of one day and competition share a name, since a sheet tells them apart by it."""
    that_day = await evenings.between(club.db, evening.guild_id, evening.day, evening.day + timedelta(1))
    others = (other for other in that_day if other.competition == evening.competition and other.id != evening.id)
    taken = {names.key(other.name) for other in others}
    if names.key(evening.name) not in taken:
        return evening
    numbered = (names.nth(evening.name or usual_name, n) for n in count(2))
    return evening._replace(name=next(name for name in numbered if names.key(name) not in taken))


async def open_evening(club: Club, actor: Actor, planned: EveningHead, usual_name: str) -> int:
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        await _require_none_running(club, actor.guild_id, planned.channel_id)
        evening = await _with_own_name(club, planned._replace(id=club.db.new_id("evenings")), usual_name)
        await club.db.commit(guilds.present(actor.guild_id), evenings.save_head(evening))
    club.changed(Subject.EVENING, evening.id)
    return evening.id


async def describe(club: Club, actor: Actor, evening_id: int, name: str, day: date, usual_name: str) -> None:
    async with changing(club, actor, evening_id, closed_too=True) as old:
        if (name, day) != (old.name, old.day):
            evening = await _with_own_name(club, old._replace(name=name, day=day), usual_name)
            await club.db.commit(evenings.save_head(evening))


async def count_for(club: Club, actor: Actor, evening_id: int, wanted: Competition | None, usual_name: str) -> None:
    """Its results move with it. A competition is found by its name, or made."""
    async with changing(club, actor, evening_id, closed_too=True) as evening:
        number, writes = None, list[Write]()
        if wanted:
            (found,), writes = await competitions.named(club, actor.guild_id, [wanted])
            number, usual_name = found.number, found.name or usual_name
            if wanted.league and not found.league:
                writes += clubs.save_competition(actor.guild_id, found._replace(league=True))
        if number != evening.competition:
            evening = await _with_own_name(club, evening._replace(competition=number), usual_name)
            writes += await _into_their_teams(club, evening)
        await club.db.commit(*writes, evenings.save_head(evening))


async def _into_their_teams(club: Club, evening: EveningHead) -> list[Write]:
    """Those who signed up before the competition was picked, unless they have played without a team."""
    if evening.competition == SEASON or await evenings.tables(club.db, [evening.id]):
        return []
    known, present = await teams.remembered(club, evening), await attendance.present(club.db, evening.id)
    alone = [player for player, team in present.items() if not team]
    return [attendance.arrive(evening.id, *each) for each in teams.at(alone, known.team_of).items()]


async def close(club: Club, actor: Actor, evening_id: int, seen: str) -> None:
    async with changing(club, actor, evening_id) as evening:
        shown = await view(club, actor.guild_id, evening_id)
        require_unchanged(seen, shown.stage)
        require_finished(shown)
        await club.db.commit(evenings.save_head(evening._replace(closed=True, draw=None)))


async def reopen(club: Club, actor: Actor, evening_id: int, channel_id: int) -> None:
    """In its own channel, or in this one if it had none or another evening is open there."""
    async with changing(club, actor, evening_id, closed_too=True) as evening:
        if evening.closed:
            if evening.channel_id and not await running(club, actor.guild_id, evening.channel_id):
                channel_id = evening.channel_id
            await _require_none_running(club, actor.guild_id, channel_id)
            await club.db.commit(evenings.save_head(evening._replace(closed=False, channel_id=channel_id)))


async def discard(club: Club, actor: Actor, evening_id: int, seen: str) -> None:
    """Out of every ranking, as for a trial run or a wrong import. What stood is kept as struck."""
    async with changing(club, actor, evening_id, closed_too=True) as evening:
        tables, now = await evenings.tables(club.db, [evening.id]), club.now()
        require_unchanged(seen, [table.entries for table in tables])
        if any(table.online and not table.finished for table in tables):
            require_finished(await view(club, actor.guild_id, evening_id))
        await club.db.commit(
            evenings.discard(evening.id, actor.player, now),
            *(results.strike(table.list_id, actor.player, now) for table in tables),
            *(write for table in tables for write in results.recount(table.list_id, table.size, table.players, ())),
            *(lists.close(table.list_id, now) for table in tables),
        )


def require_finished(evening: EveningView) -> None:
    if running := evening.running:
        tables = [table for table in running if table.series == running[0].series]
        raise Refused(
            Problem.STILL_PLAYING, tables=", ".join(str(table.number) for table in tables), series=tables[0].series
        )


def require_current(evening: EveningView, series: int) -> None:
    """For opening a finished table again. It would drop out of the ranking, or hold up the next series."""
    if evening.closed or series != evening.series:
        raise Refused(Problem.TABLE_SETTLED)


def require_members(evening: EveningHead, players: Iterable[Player]) -> None:
    for player in players:
        if evening.online and not player.discord_id:
            raise Refused(Problem.ONLY_MEMBERS, name=player.name)
