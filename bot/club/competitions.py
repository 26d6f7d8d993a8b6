"""What evenings count for, and on which terms: the club's season, a cup, a league."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

from bot.club import names
from bot.club.club import Actor, Club
from bot.store import clubs, evenings, guilds
from bot.store.database import Write
from bot.views.club import MOST_COMPETITIONS, Problem, SettingsView
from rules import Refused
from rules.season import Competition, Scoring, season_of


async def numbered(club: Club, guild_id: int, number: int) -> Competition:
    if found := (await clubs.competitions(club.db, guild_id)).get(number):
        return found
    raise Refused(Problem.OUT_OF_DATE)


async def find(club: Club, guild_id: int, name: str) -> Competition | None:
    """The club's season has an empty name."""
    known = (await clubs.competitions(club.db, guild_id)).values()
    return next((each for each in known if names.key(each.name) == names.key(name)), None)


async def named(club: Club, guild_id: int, wanted: Iterable[Competition]) -> tuple[list[Competition], list[Write]]:
    """The competitions of these names, and the writes that make the unknown ones. Hold the server's lock."""
    known = {names.key(each.name): each for each in (await clubs.competitions(club.db, guild_id)).values()}
    found, writes = [], []
    for each in wanted:
        if (key := names.key(each.name)) not in known:
            if len(known) >= MOST_COMPETITIONS:
                raise Refused(Problem.TOO_MANY_COMPETITIONS, most=MOST_COMPETITIONS)
            number = max(other.number for other in known.values()) + 1
            known[key] = each._replace(number=number, name=names.tidy(each.name))
            writes += clubs.save_competition(guild_id, known[key])
        found.append(known[key])
    return found, writes


async def scoring(club: Club, guild_id: int, competition: Competition, year: int) -> Scoring:
    return competition.scoring(year, await clubs.scorings(club.db, guild_id, competition.number))


async def current_year(club: Club, guild_id: int, competition: Competition) -> int:
    return season_of(await club.today(guild_id), competition.first_month)


async def years(club: Club, guild_id: int, competition: Competition) -> tuple[int, ...]:
    """The seasons in which it was played, the newest first."""
    days = (await evenings.days(club.db, guild_id)).get(competition.number, ())
    return tuple(dict.fromkeys(season_of(day, competition.first_month) for day in days))


async def settings(club: Club, guild_id: int, number: int, year: int | None) -> SettingsView:
    competition = await numbered(club, guild_id, number)
    year = year or await current_year(club, guild_id, competition)
    return SettingsView(
        competition=competition,
        competitions=await clubs.in_use(club.db, guild_id),
        year=year,
        scoring=await scoring(club, guild_id, competition, year),
        role_id=await clubs.organisers(club.db, guild_id),
        time_zone=(await guilds.time_zone(club.db, guild_id)).key,
    )


@asynccontextmanager
async def _changing(club: Club, actor: Actor, number: int) -> AsyncIterator[Competition]:
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        yield await numbered(club, actor.guild_id, number)
    await club.open_evenings_changed(actor.guild_id)


async def change_scoring(
    club: Club, actor: Actor, number: int, year: int, change: Callable[[Scoring], Scoring]
) -> None:
    """Every other season that was played keeps the terms that it had, though it only borrowed them."""
    async with _changing(club, actor, number) as competition:
        own = await clubs.scorings(club.db, actor.guild_id, number)
        played = {each: competition.scoring(each, own) for each in await years(club, actor.guild_id, competition)}
        chosen = {**own, **played, year: change(competition.scoring(year, own))}
        await club.db.commit(*clubs.save_scorings(actor.guild_id, number, chosen))


async def change_first_month(club: Club, actor: Actor, number: int, month: int) -> int:
    """The running season keeps its terms, and so may get another year. By how many years all seasons moved."""
    async with _changing(club, actor, number) as competition:
        today = await club.today(actor.guild_id)
        moved = season_of(today, month) - season_of(today, competition.first_month)
        own = await clubs.scorings(club.db, actor.guild_id, number)
        await club.db.commit(
            *clubs.save_competition(actor.guild_id, competition._replace(first_month=month)),
            *clubs.save_scorings(actor.guild_id, number, {year + moved: each for year, each in own.items()}),
        )
    return moved


async def make_league(club: Club, actor: Actor, number: int, *, league: bool) -> None:
    async with _changing(club, actor, number) as competition:
        await club.db.commit(*clubs.save_competition(actor.guild_id, competition._replace(league=league)))


async def rename(club: Club, actor: Actor, number: int, name: str) -> None:
    async with _changing(club, actor, number) as competition:
        other = await find(club, actor.guild_id, names.tidy(name))
        if other and other.number != number:
            raise Refused(Problem.NAME_TAKEN, name=other.name)
        await club.db.commit(*clubs.save_competition(actor.guild_id, competition._replace(name=names.tidy(name))))
