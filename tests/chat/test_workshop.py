import asyncio
from functools import partial

import pytest

from bot.chat.wire.workshop import MOST_OF_A_MEMBER, MOST_OF_A_SERVER, Work, Workshop
from bot.views.mishaps import Mishap
from rules import Refused


class Jobs:
    def __init__(self):
        self.begun, self.may_end = [], asyncio.Event()

    async def run(self, name):
        self.begun.append(name)
        await self.may_end.wait()
        return name


async def started(*coroutines):
    tasks = asyncio.gather(*coroutines)
    for _ in range(3):
        await asyncio.sleep(0)
    return tasks


async def test_servers_take_turns_and_a_picture_waits_for_no_sheet():
    shop, jobs = Workshop(), Jobs()
    asked = [(Work.SHEET, 1, "a1"), (Work.SHEET, 1, "a2"), (Work.SHEET, 1, "a3"), (Work.SHEET, 2, "b")]
    asked.append((Work.SCREEN, 1, "picture"))
    everything = await started(*(shop.do(kind, guild, partial(jobs.run, name)) for kind, guild, name in asked))
    assert jobs.begun == ["a1", "picture"]
    jobs.may_end.set()
    await everything
    assert jobs.begun[2:] == ["b", "a2", "a3"]


async def test_like_jobs_are_done_once_but_never_across_servers_or_from_older_facts():
    shop, jobs = Workshop(), Jobs()
    first = await started(shop.do(Work.SHEET, 1, partial(jobs.run, "begun"), "season"))
    asked = [(1, "next"), (1, "merged"), (2, "other")]
    later = await started(*(shop.do(Work.SHEET, guild, partial(jobs.run, name), "season") for guild, name in asked))
    jobs.may_end.set()
    assert (await first, await later) == (["begun"], ["next", "next", "other"])


@pytest.mark.parametrize(
    ("members", "cause"),
    [([7] * MOST_OF_A_MEMBER, Mishap.OWN_WORK_WAITS), (range(100, 100 + MOST_OF_A_SERVER), Mishap.SERVER_WORK_WAITS)],
)
async def test_too_much_is_refused_until_some_is_done(members, cause):
    shop, jobs = Workshop(), Jobs()
    job = partial(jobs.run, "export")
    waiting = await started(*(shop.do_for(member, Work.SHEET, 1, job) for member in members))
    with pytest.raises(Refused) as refused:
        await shop.do_for(7, Work.SHEET, 1, job)
    assert refused.value.cause is cause
    jobs.may_end.set()
    await waiting
    assert await shop.do_for(7, Work.SHEET, 1, job) == "export"
