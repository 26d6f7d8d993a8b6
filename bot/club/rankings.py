"""A competition's ranking for one season, and the server's leaderboard."""

import asyncio
from fractions import Fraction

from bot.club import competitions, teams
from bot.club.club import Club
from bot.store import clubs, evenings, results
from bot.store.players import by_id
from bot.store.results import Career, ListKind
from bot.views.club import LeaderboardView, RankingView, Venue
from rules.scorelist import SERIES_ROUNDS
from rules.season import (
    SEASON,
    Scoring,
    Standing,
    counting,
    fees,
    placed,
    season_days,
    series_held,
    standings,
    whole_tables,
)


async def first_shown(club: Club, guild_id: int) -> int:
    """The club's season, unless the server has only played for other competitions."""
    return min((number for number in await evenings.days(club.db, guild_id) if number is not None), default=SEASON)


async def season(
    club: Club, guild_id: int, year: int | None, venue: Venue = Venue.ALL, number: int = SEASON
) -> RankingView:
    competition = await competitions.numbered(club, guild_id, number)
    played = await competitions.years(club, guild_id, competition)
    years = played or (await competitions.current_year(club, guild_id, competition),)
    year = year or years[0]
    heads = await evenings.between(club.db, guild_id, *season_days(year, competition.first_month))
    its_own = {head.id: head.name for head in heads if head.competition == number and venue.admits(head.online)}
    tables = await evenings.tables(club.db, its_own)
    unranked = RankingView(
        competition=competition,
        competitions=await clubs.in_use(club.db, guild_id),
        year=year,
        years=years,
        venue=venue,
        scoring=await competitions.scoring(club, guild_id, competition, year),
        events=its_own,
        tables=tuple(tables),
        players=await by_id(club.db, {player for table in tables for player in table.players}),
    )
    return await asyncio.to_thread(_ranked, unranked)


def _ranked(view: RankingView) -> RankingView:
    computers = [player.id for player in view.players.values() if player.computer]
    counted, owed = list(counting(view.tables, view.scoring)), fees(view.tables, view.scoring.fees)
    with_teams = (table for table in view.tables if table.teams)
    return view._replace(
        series=series_held(counted),
        left_out=sum(table.finished and table.deals > 0 for table in view.tables) - len(counted),
        standings=tuple(standings(counted, view.scoring, computers)),
        team_standings=teams.standings(whole_tables(with_teams, view.scoring), view.competition),
        fees={player: cents for player, cents in owed.items() if player not in computers},
    )


async def leaderboard(club: Club, guild_id: int, venue: Venue) -> LeaderboardView:
    own = await competitions.numbered(club, guild_id, SEASON)
    current = await competitions.scoring(club, guild_id, own, await competitions.current_year(club, guild_id, own))
    scoring = Scoring(house_rules=current.house_rules)

    def counts(kind: ListKind) -> bool:
        admitted = scoring.admits(kind.rules, full=True, computers=kind.computers)
        return admitted and venue.admits(kind.online) and kind.ranked

    left_out = [each for kind in await results.kinds(club.db, guild_id) if not counts(kind) for each in kind.list_ids]
    ranked = placed(map(_standing, await results.careers(club.db, guild_id, left_out)), by_sum=False)
    players = await by_id(club.db, (each.player for each in ranked))
    return LeaderboardView(venue, scoring.house_rules, tuple(ranked), players)


def _standing(career: Career) -> Standing:
    """Lists differ in length, so the average is taken for twelve rounds, and twelve are needed."""
    tally, rounds = career.tally, Fraction(career.sixtieths, 60)
    average, lacking = tally.total * SERIES_ROUNDS / rounds, max(SERIES_ROUNDS - int(rounds), 0)
    return Standing(tally.player, int(rounds), tally.total, average, tally.won, tally.lost, lacking)
