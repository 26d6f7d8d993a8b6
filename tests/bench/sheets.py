"""CPU time and memory of `skatbot standings` on 80,000 rows: `python -m tests.bench.sheets`."""

import resource
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from openpyxl import Workbook

from tests.club.sample import HEADER, csv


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


with TemporaryDirectory() as folder:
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
