import asyncio
import heapq
import random
from bisect import bisect_right
from collections import defaultdict
from itertools import count

from bot.chat.wire.pacing import Limits, Pacer
from bot.chat.wire.strain import Strain
from bot.tables.clock import Clock


class Time:
    """Jumps to the next sleeper's time whenever all tasks sleep."""

    def __init__(self):
        self.now, self._sleepers, self._order = 0.0, [], count()
        self.clock = Clock(steady=lambda: self.now, sleep=self.sleep)

    async def sleep(self, seconds):
        future = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self.now + seconds, next(self._order), future))
        await future

    async def run(self, coroutines):
        everything = asyncio.gather(*coroutines)
        await asyncio.sleep(0)
        while self._sleepers:
            self.now, _, future = heapq.heappop(self._sleepers)
            future.set_result(None)
            await asyncio.sleep(0)
        await everything


def busiest(times, seconds):
    return max(bisect_right(times, start + seconds) - index for index, start in enumerate(times))


async def test_a_thousand_tables_stay_within_the_limits_and_pings_go_first():
    time, rng = Time(), random.Random(1)
    pacer, sent, waits = Pacer(time.clock, Limits()), defaultdict(list), defaultdict(list)

    async def request(channel, urgent):
        asked = time.now
        await pacer.turn(channel, urgent=urgent)
        sent[channel].append(time.now)
        waits[urgent].append(time.now - asked)

    async def table(channel):
        while time.now < 90:
            await request(channel, False)

    async def ping(channel):
        await time.sleep(rng.uniform(0, 90))
        await request(channel, True)

    channels = [*range(1, 991), *[1000] * 10]  # a club's ten tables share one
    await time.run([*map(table, channels), *map(ping, rng.sample(channels, 500))])
    assert 44 <= busiest(sorted(each for times in sent.values() for each in times), 1) <= 48
    assert max(busiest(times, 5.3) for times in sent.values()) <= 5
    assert max(waits[True]) < 1.5
    assert sorted(waits[False])[len(waits[False]) * 99 // 100] < 30
    assert max(waits[False]) < 45


async def test_old_messages_are_edited_at_their_own_pace_and_hold_no_new_one_up():
    time = Time()
    pacer, sent = Pacer(time.clock, Limits()), defaultdict(list)

    async def edit(old):
        await pacer.turn(1, urgent=True, old=old)
        sent[old].append(time.now)

    await time.run([*map(edit, [True] * 12), edit(False)])
    assert busiest(sent[True], 6) == 3 and sent[False][0] < 2


def test_one_refusal_is_soon_forgotten_and_a_standing_limit_is_not():
    time = Time()
    strain = Strain(time.clock)
    strain.held_back(1, 0.2)
    assert (strain.delay(1), strain.delay(2)) == (2, 0)
    for _ in range(3):
        time.now += 40
        assert strain.delay(1) == 0
        strain.held_back(1, 0.2)
    time.now += 100
    assert strain.delay(1) == 20
    time.now += 1000
    strain.tidy()
    strain.held_back(1, 0.2)
    assert strain.delay(1) < 3


def test_slow_edits_minutes_apart_do_not_add_up():
    time = Time()
    strain = Strain(time.clock)
    for _ in range(5):
        strain.held_back(1, 2)
        time.now += 10
        assert strain.delay(1) == 0
        time.now += 180
        strain.tidy()
