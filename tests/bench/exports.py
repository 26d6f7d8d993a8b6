"""Other servers' taps while one server exports a large season again and again: `python -m tests.bench.exports`."""

import asyncio
import random
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
import uvloop

from tests.bench.many_tables import spread
from tests.club.phone import Phone
from tests.club.sample import HEADER, csv
from tests.loopback.club import Hall
from tests.loopback.evening import evening
from tests.loopback.payloads import command
from tests.loopback.players import round_after_round
from tests.sim import Sim

NAMES = [f"Spieler {number:03}" for number in range(200)]


def season(rows):
    rng, sheet = random.Random(1), [HEADER]
    for series in range(rows // len(NAMES)):
        day = f"{date(2025, 1, 2) + timedelta(days=series // 2):%d.%m.%Y}"
        for place, name in enumerate(rng.sample(NAMES, len(NAMES))):
            sheet.append([day, series % 2 + 1, place // 4 + 1, name, rng.randint(-200, 900), 6, rng.randint(0, 3)])
    return csv(sheet, ";", "cp1252")


async def store_season(folder, rows):
    """Gives its server's id."""
    async with Sim(folder / "skat.db") as sim:
        phone = Phone(sim, sim.person("Wirtin", manage_events=True))
        await phone.command("club import", file=("saison.csv", season(rows)))
        await phone.tap("Übernehmen")
        return sim.guild.id


async def run(folder, guild_id, tables, exports, members):
    async with evening(folder, tables, brisk=False) as night:
        hall, crowd = Hall(night, guild_id), night.crowd
        people = [hall.enter(f"Mitglied {number}").person for number in range(members)]
        await night.start()
        await night.seat()
        crowd.think = 1
        crowd.play(round_after_round)
        crowd.start_counting()
        asked, megabytes = [], [night.bot.megabytes]
        while len(asked) < exports or not all(each.shown or each.dead for each in asked):
            if len(asked) < exports:
                asked.append(crowd.interact(people[len(asked) % members], None, command("export", {}, "club")))
            await asyncio.sleep(0.3)
            megabytes.append(night.bot.megabytes)
        served = sum(each.shown and bool(each.message.files) for each in asked)
        assert served, asked[0].message.text
        print(f"{served} of {exports} exports were sent, and the others refused")
        print(f"{crowd.counts['answered']:,} taps answered, {crowd.counts['unanswered']} not")
        print(f"answer: {spread(crowd.answer_seconds)}; resident MB: {megabytes[0]:.0f}, at most {max(megabytes):.0f}")


def main(rows: int = 60_000, tables: int = 40, exports: int = 30, members: int = 1):
    with TemporaryDirectory() as name:
        guild_id = asyncio.run(store_season(Path(name), rows))
        uvloop.run(run(Path(name), guild_id, tables, exports, members))


if __name__ == "__main__":
    typer.run(main)
