"""A club evening: opening and closing it, who is there, and how it stands."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager

from bot.club import guests, names
from bot.club.club import Actor, Club, Subject
from bot.store import clubs, evenings, lists, results, roster
from bot.store.evenings import EveningHead
from bot.store.players import by_id
from bot.views.club import MOST_PLAYERS, EveningView, Problem
from rules import Refused
from rules.scorelist import SERIES_ROUNDS, Player, PlayerId
from rules.season import EVENING, Scoring, fees, season_of, standings

ROSTER_EVENINGS = 60  # whoever missed this many is typed in again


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


async def _scoring(club: Club, evening: EveningHead) -> tuple[int, Scoring]:
    year = season_of(evening.day, (await clubs.settings(club.db, evening.guild_id)).first_month)
    return year, await clubs.scoring(club.db, evening.guild_id, year)


async def view(club: Club, guild_id: int, evening_id: int) -> EveningView:
    evening, db = await head(club, guild_id, evening_id), club.db
    tables, present = await evenings.tables(db, [evening.id]), await evenings.present(db, evening.id)
    draw = evening.draw.seating if evening.draw else ()
    seated = (player for table in (*draw, *(table.players for table in tables)) for player in table)
    players = await by_id(club.db, (*present, *seated))
    computers = [player.id for player in players.values() if player.computer]
    _, scoring = await _scoring(club, evening)
    return EveningView(
        id=evening.id,
        day=evening.day,
        online=evening.online,
        rules=evening.rules,
        rounds=evening.rounds,
        minutes=evening.minutes,
        closed=evening.closed,
        counts=scoring.admits(evening.rules, full=evening.rounds >= SERIES_ROUNDS, computers=False),
        computers_count=scoring.computers,
        players=players,
        present=tuple(player.id for player in names.in_order(players[each] for each in present)),
        series=evening.draw.series if evening.draw else max((table.series for table in tables), default=0),
        draw=draw,
        next_series=evening.draw.series if evening.draw else await evenings.last_series(db, guild_id, evening.day) + 1,
        tables=tuple(tables),
        threads=await evenings.channels(db, evening.id) if evening.online and evening.channel_id else {},
        standings=tuple(standings(tables, EVENING, computers)),
        fees={player: owed for player, owed in fees(tables, scoring.fees).items() if player not in computers},
    )


async def running(club: Club, guild_id: int) -> EveningHead | None:
    return next(iter(await evenings.still_open(club.db, guild_id)), None)


async def _require_none_running(club: Club, guild_id: int) -> None:
    if other := await running(club, guild_id):
        raise Refused(Problem.EVENING_OPEN, day=other.day)


async def open_evening(club: Club, actor: Actor, planned: EveningHead) -> int:
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        await _require_none_running(club, actor.guild_id)
        evening = planned._replace(id=club.db.new_id("evenings"))
        # From its first evening on, a season has terms of its own, which a later season's do not touch.
        pinned = clubs.save_scoring(actor.guild_id, *await _scoring(club, evening))
        await club.db.commit(*pinned, evenings.save_head(evening))
    club.changed(Subject.EVENING, evening.id)
    return evening.id


async def close(club: Club, actor: Actor, evening_id: int) -> None:
    async with changing(club, actor, evening_id) as evening:
        require_finished(await view(club, actor.guild_id, evening_id))
        await club.db.commit(evenings.save_head(evening._replace(closed=True, draw=None)))


async def reopen(club: Club, actor: Actor, evening_id: int, channel_id: int) -> None:
    async with changing(club, actor, evening_id, closed_too=True) as evening:
        if evening.closed:
            await _require_none_running(club, actor.guild_id)
            reopened = evening._replace(closed=False, channel_id=evening.channel_id or channel_id)
            await club.db.commit(evenings.save_head(reopened))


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


def require_members(evening: EveningHead, players: Iterable[Player]) -> None:
    for player in players:
        if evening.online and not player.discord_id:
            raise Refused(Problem.ONLY_MEMBERS, name=player.name)


async def regulars(club: Club, guild_id: int, evening: EveningView) -> list[Player]:
    """Whom the organiser can tick off: all who are there, and those who came lately."""
    lately = await roster.regulars(club.db, guild_id, ROSTER_EVENINGS, MOST_PLAYERS)
    everyone = dict.fromkeys([*map(evening.players.__getitem__, evening.present), *lately])
    offered = [player for player in everyone if player.discord_id or not evening.online or player.id in evening.present]
    return names.in_order(offered[:MOST_PLAYERS])


async def sign_up(club: Club, actor: Actor, evening_id: int, player: Player, *, coming: bool) -> None:
    """Anyone may, for himself."""
    assert player.id == actor.player
    await attend(club, actor._replace(organiser=True), evening_id, [player] * coming, [player.id] * (not coming))


async def attend(
    club: Club, actor: Actor, evening_id: int, coming: Sequence[str | Player], leaving: Iterable[PlayerId] = ()
) -> None:
    """This counts from the next draw on."""
    if len(coming) > MOST_PLAYERS:
        raise Refused(Problem.EVENING_FULL, most=MOST_PLAYERS)
    async with changing(club, actor, evening_id) as evening:
        arrivals, new_guests = await guests.named(club, actor.guild_id, coming)
        require_members(evening, arrivals)
        leavers = set(leaving)
        staying = {*await evenings.present(club.db, evening.id), *(player.id for player in arrivals)} - leavers
        if len(staying) > MOST_PLAYERS:
            raise Refused(Problem.EVENING_FULL, most=MOST_PLAYERS)
        await club.db.commit(
            *new_guests,
            *(evenings.arrive(evening.id, player.id) for player in arrivals),
            *(evenings.leave(evening.id, player) for player in leavers),
        )
