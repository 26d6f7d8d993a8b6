"""A server's days: its time zone, and which dates are likely."""

import asyncio
from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.club.club import Actor, Club
from bot.store import guilds
from bot.views.club import Problem
from rules import Refused

USUAL_DAYS_AWAY, YEAR_DAYS = 90, 366


async def unusual_day(club: Club, guild_id: int, day: date) -> bool:
    """Whether to ask before an evening gets this date."""
    ahead = (day - await club.today(guild_id)).days
    if ahead > YEAR_DAYS:
        raise Refused(Problem.FAR_AHEAD, day=day)
    return abs(ahead) > USUAL_DAYS_AWAY


async def set_time_zone(club: Club, actor: Actor, typed: str) -> None:
    actor.require_organiser()
    zone = (await asyncio.to_thread(_time_zones)).get("_".join(typed.casefold().split()))
    if not zone:
        raise Refused(Problem.NO_SUCH_TIME_ZONE, name=typed)
    await club.db.commit(*guilds.save_time_zone(actor.guild_id, ZoneInfo(zone)))


@cache
def _time_zones() -> dict[str, str]:
    """By name, and by city alone."""
    zones = sorted(available_timezones())
    return {spelling.casefold(): zone for zone in zones for spelling in (zone.rpartition("/")[2], zone)}
