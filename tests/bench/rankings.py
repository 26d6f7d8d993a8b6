"""How long each club command and button takes on a large club, on simcord: `python -m tests.bench.rankings`.

200 players play two series every week for ten years. One of them has every deal of those years on a list.
A request is timed from its receipt to the end of its answer, with the simulator's own work. The slowest run counts.
"""

import asyncio
import gc
import random
import tempfile
import time
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path

from bot.chat.request import Request
from bot.club import guests, importing, pads
from bot.club.club import Actor
from bot.club.sheets.reading import read_sheet
from bot.running import YOUNG_OBJECTS
from bot.store import lists, players
from rules import OFFICIAL, GameType
from rules.report import NextDeal, Report, line_at
from tests.bench.answers import timed
from tests.club.phone import Phone
from tests.club.sample import HEADER, csv
from tests.sim import Sim

NAMES = [f"Spieler {number:03}" for number in range(200)]
FIRST = "until the first response, of all requests"
YEARS = range(2016, 2026)


def sheet(year, rng):
    rows = [HEADER]
    for week in range(52):
        day = f"{date(year, 1, 2) + timedelta(weeks=week):%d.%m.%Y}"
        for series in (1, 2):
            for place, name in enumerate(rng.sample(NAMES, len(NAMES))):
                rows.append(
                    [day, series, place // 4 + 1, name, rng.randint(-200, 900), rng.randint(4, 9), rng.randint(0, 3)]
                )
    return csv(rows, ";", "cp1252")


async def fill(sim, person, rng):
    club, db = sim.bot.club, sim.db
    actor = Actor(sim.guild.id, (await players.member(db, sim.guild.id, person.id, person.name)).id, True)
    for year in YEARS[:-1]:
        read = read_sheet(sheet(year, rng))
        await importing.save(club, actor, read, "de", (await importing.changes(club, actor, read)).seen)
    table = [(await guests.find(club, actor.guild_id, name)).id for name in NAMES[:4]]
    lines = []
    for number in range(48):
        told = Report(((number + 1) % 4,), GameType(rng.choice("SHG")), 2, won=rng.random() < 0.75)
        lines.append(line_at(told, NextDeal.after(lines, table, OFFICIAL)))
    for _ in range(104 * len(YEARS)):
        head, writes = pads.new_list(club, actor, 0, table, OFFICIAL, 12)
        writes += [write for line in lines for write in lists.add_line(db, head.id, line, 0)]
        await db.commit(*importing.by_statement(writes), lists.close(head.id, 1))


async def session(sim, phone, last_year):
    await phone.command("club import", file=("jahr.csv", last_year))
    await phone.tap("Übernehmen")
    for _ in range(3):
        await phone.command("club ranking")
        await phone.tap("▶")
        await phone.pick("Nur mit Karten")
        await phone.pick("Saison 2019")
        await phone.command("skat leaderboard")
        await phone.tap("▶")
        await phone.pick("Nur online")
        await phone.command("skat stats", guest=NAMES[0])
        await phone.command("club export")
    await phone.command("club settings")
    await phone.tap("Verlustgeld einschalten")
    await phone.command("club evenings")
    await phone.pick("25.12.")
    await phone.tap("Mehr", "Wieder öffnen", "Teilnehmer")
    await phone.tick_all()
    while "▶" in phone.labels:
        await phone.tap("▶")
        await phone.tick_all()
    await phone.tap("Fertig", "Serie 3 nach Stand setzen", "Tauschen")
    await phone.pick(NAMES[0])
    await phone.pick(NAMES[1])
    await phone.tap("Serie 3 starten")
    await phone.pick("Serie 3, Tisch 1 ")
    await phone.tap("Ergebnis eintragen")
    await phone.fill({label: "412 9 2" for label in phone.fields if label in NAMES})
    await phone.tap("Mehr", "Änderungen", "Zurück", "Mehr", "Stand", "Export")
    await phone.command("skat scorepad", players=", ".join(NAMES[:3]), rounds=48)
    for _ in range(140):
        await phone.command("skat game", text="Spieler 000 Herz mit 2 Hand gewonnen")
    await phone.tap(NAMES[1], "Grand", "mit 1", "Gewonnen +48", "Rückgängig", "Korrigieren", "Zurück", "Mehr", "Export")
    await phone.command("club guest", name=NAMES[0])
    await phone.choose(sim.person("Neu"))
    await phone.tap("Ja, zusammenlegen")


def time_first_answers(slowest):
    first = Request._first

    async def timed_first(request, respond):
        slowest[FIRST] = max(slowest[FIRST], time.perf_counter() - request.began)
        return await first(request, respond)

    Request._first = timed_first


async def main():
    slowest, rng = defaultdict(float), random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        async with Sim(Path(folder, "club.db")) as sim:
            phone, last_year = Phone(sim, sim.person("Wirtin", manage_events=True)), sheet(YEARS[-1], rng)
            await fill(sim, phone.person, rng)
            await sim.wait(3600)  # the card faces are uploaded first
            gc.freeze()  # as the bot does, or each ranking pays for a look at all of simcord
            gc.set_threshold(YOUNG_OBJECTS)
            timed(slowest)
            time_first_answers(slowest)
            await session(sim, phone, last_year)
            ((results, lines),) = await sim.db.fetch("SELECT (SELECT count(*) FROM results), count(*) FROM lines")
    print(f"{results:,} results, {lines:,} lines")
    for name, seconds in sorted(slowest.items(), key=lambda each: -each[1]):
        print(f"{seconds * 1000:7.0f} ms  {name}")
    began = time.process_time()
    read_sheet(last_year)
    print(f"Reading one year's 20,800 rows: {(time.process_time() - began) * 1000:.0f} ms of CPU")


if __name__ == "__main__":
    asyncio.run(main())
