"""A season's ranking, the server's leaderboard, and the settings that they follow."""

import asyncio
from collections.abc import Callable, Sequence
from fractions import Fraction

from bot.club import guests
from bot.club.club import Actor, Club, Subject
from bot.store import clubs, evenings, results
from bot.store.clubs import ClubSettings
from bot.store.players import by_id
from bot.store.results import Career
from bot.views.club import LeaderboardView, RankingView, Venue
from rules.scorelist import SERIES_ROUNDS, PlayerId
from rules.season import Scoring, Standing, TableResult, counting, placed, season_days, season_of, standings


async def seasons(club: Club, guild_id: int) -> tuple[int, tuple[int, ...]]:
    """The month in which a season starts, and the seasons that have been played, the newest first."""
    month = (await clubs.settings(club.db, guild_id)).first_month
    played = dict.fromkeys(season_of(day, month) for day in await evenings.days(club.db, guild_id))
    return month, tuple(played) or (season_of(club.today(), month),)


async def season(club: Club, guild_id: int, year: int | None, venue: Venue = Venue.ALL) -> RankingView:
    month, years = await seasons(club, guild_id)
    year = year or years[0]
    heads = await evenings.between(club.db, guild_id, *season_days(year, month))
    tables = await evenings.tables(club.db, (head.id for head in heads if venue.online in (None, head.online)))
    scoring, players = await clubs.scoring(club.db, guild_id, year), (await guests.directory(club, guild_id)).players
    computers = [player.id for player in players.values() if player.computer]
    ranked = await asyncio.to_thread(_ranked, tables, scoring, computers)
    return RankingView(year, month, years, venue, scoring, *ranked, tuple(tables), players)


def _ranked(
    tables: Sequence[TableResult], scoring: Scoring, computers: Sequence[PlayerId]
) -> tuple[int, int, tuple[Standing, ...]]:
    counted = list(counting(tables, scoring))
    left_out = sum(table.finished and table.deals > 0 for table in tables) - len(counted)
    series = len({(table.day, table.series) for table in counted})
    return series, left_out, tuple(standings(counted, scoring, computers))


async def leaderboard(club: Club, guild_id: int, venue: Venue) -> LeaderboardView:
    month = (await clubs.settings(club.db, guild_id)).first_month
    house_rules = (await clubs.scoring(club.db, guild_id, season_of(club.today(), month))).house_rules
    careers = await results.careers(club.db, guild_id, online=venue.online, house_rules=house_rules)
    ranked = placed(map(_standing, careers), by_sum=False)
    return LeaderboardView(venue, house_rules, tuple(ranked), await by_id(club.db, (each.player for each in ranked)))


def _standing(career: Career) -> Standing:
    """Lists differ in length, so the average is taken for twelve rounds, and twelve are needed."""
    tally, rounds = career.tally, Fraction(career.sixtieths, 60)
    average, lacking = tally.total * SERIES_ROUNDS / rounds, max(SERIES_ROUNDS - int(rounds), 0)
    return Standing(tally.player, int(rounds), tally.total, average, tally.won, tally.lost, lacking)


async def change_scoring(club: Club, actor: Actor, year: int, change: Callable[[Scoring], Scoring]) -> None:
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        chosen = change(await clubs.scoring(club.db, actor.guild_id, year))
        await club.db.commit(*clubs.save_scoring(actor.guild_id, year, chosen))
    for head in await evenings.still_open(club.db, actor.guild_id):
        club.changed(Subject.EVENING, head.id)


async def change_settings(club: Club, actor: Actor, change: Callable[[ClubSettings], ClubSettings]) -> None:
    actor.require_organiser()
    async with club.lock(actor.guild_id):
        await club.db.commit(
            *clubs.save_settings(actor.guild_id, change(await clubs.settings(club.db, actor.guild_id)))
        )
