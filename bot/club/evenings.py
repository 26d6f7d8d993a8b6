"""A club evening: opening and closing it, who is there, and how it stands."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import date, timedelta
from itertools import count

from bot.club import competitions, guests, names, teams
from bot.club.club import Actor, Club, Subject
from bot.store import attendance, evenings, guilds, lists, results
from bot.store.database import Write
from bot.store.evenings import EveningHead
from bot.store.players import by_id
from bot.views.club import LONGEST_NAME, MOST_PLAYERS, EveningView, Problem
from rules import Refused
from rules.scorelist import SERIES_ROUNDS, Player, PlayerId
from rules.season import EVENING, SEASON, Competition, Scoring, fees, season_of, standings

ROSTER_EVENINGS = 60  # whoever missed this many is typed in again
USUAL_DAYS_AWAY, YEAR_DAYS = 90, 366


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
    competition, scoring, has_ranking = None, Scoring(), False
    if evening.competition is not None:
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
        day=evening.day,
        online=evening.online,
        rules=evening.rules,
        rounds=evening.rounds,
        minutes=evening.minutes,
        closed=evening.closed,
        counts=competition is not None and scoring.admits(evening.rules, full=full, computers=False),
        computers_count=scoring.computers,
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


async def running(club: Club, guild_id: int, channel_id: int | None = None) -> EveningHead | None:
    """The one that is open in this channel, or has a table in this thread."""
    for evening in await evenings.still_open(club.db, guild_id):
        threads = await evenings.channels(club.db, evening.id) if evening.online else {}
        if channel_id in (None, evening.channel_id, *threads.values()):
            return evening
    return None


async def _require_none_running(club: Club, guild_id: int, channel_id: int | None) -> None:
    if other := await running(club, guild_id, channel_id):
        raise Refused(Problem.EVENING_OPEN, day=other.day)


async def unusual_day(club: Club, guild_id: int, day: date) -> bool:
    """Whether to ask before an evening gets this date."""
    ahead = (day - await club.today(guild_id)).days
    if ahead > YEAR_DAYS:
        raise Refused(Problem.FAR_AHEAD, day=day)
    return abs(ahead) > USUAL_DAYS_AWAY


async def _placed(
    club: Club, evening: EveningHead, counts_for: Competition | None, usual_name: str
) -> tuple[EveningHead, list[Write]]:
    """In its competition, which is made if need be, under a name that no other evening of that day has there."""
    number, writes = None, list[Write]()
    if counts_for is not None:
        (competition,), writes = await competitions.named(club, evening.guild_id, [counts_for])
        number, usual_name = competition.number, competition.name or usual_name
    that_day = await evenings.between(club.db, evening.guild_id, evening.day, evening.day + timedelta(1))
    taken = {names.key(other.name) for other in that_day if other.competition == number and other.id != evening.id}
    name = names.tidy(evening.name) if evening.name.strip() else ""
    if names.key(name) in taken:
        numbered = (f"{(name or usual_name)[: LONGEST_NAME - 5]} ({n})" for n in count(2))
        name = next(each for each in numbered if names.key(each) not in taken)
    return evening._replace(name=name, competition=number), writes


async def open_evening(
    club: Club,
    actor: Actor,
    planned: EveningHead,
    counts_for: Competition | None = Competition(),  # noqa: B008
    usual_name: str = "",
) -> int:
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        await _require_none_running(club, actor.guild_id, planned.channel_id)
        evening, writes = await _placed(club, planned._replace(id=club.db.new_id("evenings")), counts_for, usual_name)
        await club.db.commit(guilds.present(actor.guild_id), *writes, evenings.save_head(evening))
    club.changed(Subject.EVENING, evening.id)
    return evening.id


async def describe(
    club: Club, actor: Actor, evening_id: int, name: str, day: date, counts_for: Competition | None, usual_name: str
) -> None:
    """Its results move with it."""
    async with changing(club, actor, evening_id, closed_too=True) as old:
        evening, writes = await _placed(club, old._replace(name=name, day=day), counts_for, usual_name)
        await club.db.commit(*writes, evenings.save_head(evening))


async def close(club: Club, actor: Actor, evening_id: int) -> None:
    async with changing(club, actor, evening_id) as evening:
        require_finished(await view(club, actor.guild_id, evening_id))
        await club.db.commit(evenings.save_head(evening._replace(closed=True, draw=None)))


async def reopen(club: Club, actor: Actor, evening_id: int, channel_id: int) -> None:
    """In its own channel, or in this one if it had none or another evening is open there."""
    async with changing(club, actor, evening_id, closed_too=True) as evening:
        if evening.closed:
            if evening.channel_id and not await running(club, actor.guild_id, evening.channel_id):
                channel_id = evening.channel_id
            await _require_none_running(club, actor.guild_id, channel_id)
            await club.db.commit(evenings.save_head(evening._replace(closed=False, channel_id=channel_id)))


async def discard(club: Club, actor: Actor, evening_id: int) -> None:
    """Out of every ranking, as for a trial run or a wrong import. What stood is kept as struck."""
    async with changing(club, actor, evening_id, closed_too=True) as evening:
        tables, now = await evenings.tables(club.db, [evening.id]), club.now()
        if any(table.online and not table.finished for table in tables):
            require_finished(await view(club, actor.guild_id, evening_id))
        await club.db.commit(
            evenings.discard(evening.id, actor.player, now),
            *(results.strike(table.list_id, actor.player, now) for table in tables),
            *(write for table in tables for write in results.recount(table.list_id, table.size, table.players, ())),
            *(lists.close(table.list_id, now) for table in tables),
        )


def require_finished(evening: EveningView) -> None:
    if tables := evening.running:
        raise Refused(Problem.STILL_PLAYING, tables=", ".join(str(table.number) for table in tables))


def require_current(evening: EveningView, series: int) -> None:
    """For opening a finished table again. It would drop out of the ranking, or hold up the next series."""
    if evening.closed or series != evening.series:
        raise Refused(Problem.TABLE_SETTLED)


def require_members(evening: EveningHead, players: Iterable[Player]) -> None:
    for player in players:
        if evening.online and not player.discord_id:
            raise Refused(Problem.ONLY_MEMBERS, name=player.name)


async def regulars(club: Club, guild_id: int, evening: EveningView) -> list[Player]:
    """Whom the organiser can tick off: all who are there, and those who came lately to its like or to the club."""
    lately = []
    for number in dict.fromkeys((evening.competition.number if evening.competition else SEASON, SEASON)):
        lately += await attendance.regulars(club.db, guild_id, number, ROSTER_EVENINGS, MOST_PLAYERS)
    everyone = dict.fromkeys([*map(evening.players.__getitem__, evening.present), *lately])
    offered = [player for player in everyone if player.discord_id or not evening.online or player.id in evening.present]
    return names.in_order(offered[:MOST_PLAYERS])


async def sign_up(club: Club, actor: Actor, evening_id: int, player: Player, *, coming: bool) -> None:
    """Anyone may, for himself."""
    assert player.id == actor.player
    if coming:
        await attend(club, actor._replace(organiser=True), evening_id, [player])
    else:
        await attend(club, actor._replace(organiser=True), evening_id, [], [player.id])


async def attend(
    club: Club,
    actor: Actor,
    evening_id: int,
    coming: Sequence[str | Player],
    leaving: Iterable[PlayerId] = (),
    in_teams: Mapping[int, str] | None = None,
) -> None:
    """This counts from the next draw on. `in_teams` has the team, or an empty text for none, by place in `coming`."""
    if len(coming) > MOST_PLAYERS:
        raise Refused(Problem.EVENING_FULL, most=MOST_PLAYERS)
    async with changing(club, actor, evening_id) as evening:
        arrivals, new_guests = await guests.named(club, actor.guild_id, coming)
        require_members(evening, arrivals)
        present, leavers = await attendance.present(club.db, evening.id), set(leaving)
        if len({*present, *(player.id for player in arrivals)} - leavers) > MOST_PLAYERS:
            raise Refused(Problem.EVENING_FULL, most=MOST_PLAYERS)
        known = await teams.remembered(club, evening)
        told = teams.assigned([(arrivals[place], team) for place, team in (in_teams or {}).items()], known, present)
        # A club's Tandem is for one evening; a cup's or a league's teams come back.
        team_of = {**(known.team_of if evening.competition != SEASON else {}), **present, **told}
        tables = await evenings.tables(club.db, [evening.id]) if told else []
        await club.db.commit(
            *new_guests,
            *(attendance.arrive(evening.id, player.id, team_of.get(player.id, "")) for player in arrivals),
            *(attendance.leave(evening.id, player) for player in leavers),
            *(write for table in tables for write in results.save_teams(table.list_id, teams.at(table.players, told))),
        )
