"""When a server's day ends, and which deals it has."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.daily.day import seat_in
from bot.tables.room import Room
from bot.views.daily import DEALS_A_DAY
from rules import Card

GAMES_OF_ONES_OWN = range(2, 5)
MORNING = time(8)


def next_day(now: float, zone: ZoneInfo, last: date) -> tuple[date, float]:
    """Its date and its end. No date comes twice, even if the zone has moved west."""
    day = max(datetime.fromtimestamp(now, zone).date(), last + timedelta(1))
    return day, datetime.combine(day + timedelta(1), time(), zone).timestamp()


def morning_has_come(now: float, zone: ZoneInfo) -> bool:
    return datetime.fromtimestamp(now, zone).time() >= MORNING


async def pick_deals(room: Room) -> tuple[tuple[Card, ...], ...]:
    """All six are shuffled anew until they suit, so that their order tells nothing."""
    while True:
        deals = tuple(room.dealer.shuffle() for _ in range(DEALS_A_DAY))
        declarers = await room.clock.wait(room.thinker.declarers(deals))
        if sum(seat == seat_in(number) for number, seat in enumerate(declarers, 1)) in GAMES_OF_ONES_OWN:
            return deals
