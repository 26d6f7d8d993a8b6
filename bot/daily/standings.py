"""A day's standings, and the week's."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import timedelta

from bot.daily.daily import Daily
from bot.daily.day import Day
from bot.store import days, guilds, players
from bot.store.database import Database
from bot.views.daily import BEST_DAYS, Place, StandingsView, WeekPlace, total
from rules.scorelist import Player, PlayerId, Tally, ranked


async def of_day(db: Database, day: Day) -> StandingsView:
    """While it runs, only whole attempts: a part's total would tell of single deals."""
    counted = {player: each.outcomes for player, each in day.attempts.items() if each.finished or day.over}
    places = await _ranked(db, {player: total(outcomes) for player, outcomes in counted.items()})
    return StandingsView(
        day=day.head.day,
        ends_at=day.head.ends_at,
        over=day.over,
        par=day.par_total if places else None,
        places=tuple(Place(rank, player, points, len(counted[player.id])) for rank, player, points in places),
    )


async def of_week(daily: Daily, guild_id: int) -> list[WeekPlace]:
    """From Monday on, and everyone whose streak is alive."""
    db, day = daily.db, daily.running(guild_id)
    today = day.head.day if day else await guilds.day_at(db, guild_id, daily.room.clock.now())
    results = defaultdict[PlayerId, list[int]](list)
    for result in await days.results_since(db, guild_id, today - timedelta(today.weekday())):
        results[result.player].append(result.over_par)
    streaks = await days.streaks(db, guild_id, today - timedelta(1))
    for player, attempt in day.attempts.items() if day else ():
        if day and attempt.finished and day.par_total is not None:
            results[player].append(total(attempt.outcomes) - day.par_total)
            streaks[player] = streaks.get(player, 0) + 1
    best = {player: sum(sorted(each)[-BEST_DAYS:]) for player, each in results.items()}
    places = await _ranked(db, best)
    places += [
        (0, player, 0) for _, player, _ in await _ranked(db, {k: v for k, v in streaks.items() if k not in best})
    ]
    return [
        WeekPlace(rank, player, points, len(results[player.id]), streaks.get(player.id, 0))
        for rank, player, points in places
    ]


async def _ranked(db: Database, points: Mapping[PlayerId, int]) -> list[tuple[int, Player, int]]:
    """Without those who have asked to be forgotten."""
    known = await players.by_id(db, points)
    tallies = (Tally(player, each) for player, each in points.items() if known[player].name)
    return [(rank, known[tally.player], tally.points) for rank, tally in ranked(tallies)]
