"""CPU time of `skatbot standings` on 80,000 rows, and of a year's import: `python -m tests.bench.sheets`."""

import asyncio
import resource
import subprocess
import sys
from datetime import date, timedelta
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from openpyxl import Workbook

from tests.club.phone import Phone
from tests.club.sample import HEADER, csv
from tests.sim import Sim


def rows():
    random = Random(1)
    yield HEADER
    for week in range(200):
        for series in (1, 2):
            for seat in range(200):
                numbers = random.randrange(150, 700), random.randrange(6, 11), random.randrange(3)
                yield date(2020, 1, 7) + timedelta(weeks=week), series, seat // 4 + 1, f"Spieler {seat}", *numbers


def used():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def in_the_shell(folder):
    text, workbook, book = Path(folder, "sheet.csv"), Path(folder, "sheet.xlsx"), Workbook(write_only=True)
    text.write_bytes(csv(rows(), ";"))
    tab = book.create_sheet()
    for row in rows():
        tab.append(row)
    book.save(workbook)
    for path in (text, workbook):
        before, _ = used()
        command = [sys.executable, "-c", "from bot.cli import app; app()", "standings", path]
        subprocess.run(command, check=True, capture_output=True)
        after, megabytes = used()
        print(f"{path.suffix}: {after - before:.1f} s, {megabytes} MB")


async def in_discord(folder):
    data = csv(islice(rows(), 20_801), ";")
    async with Sim(Path(folder, "skat.db")) as sim:
        phone = Phone(sim, sim.person("Wirtin", manage_events=True))
        steps = {
            "preview": lambda: phone.command("club import", file=("jahr.csv", data)),
            "saving": lambda: phone.tap("Übernehmen"),
            "export": lambda: phone.command("club export", season=2020),
        }
        for name, step in steps.items():
            started = process_time()
            await step()
            print(f"20,800 rows, {name}: {process_time() - started:.1f} s")


with TemporaryDirectory() as scratch:
    in_the_shell(scratch)
    asyncio.run(in_discord(scratch))
