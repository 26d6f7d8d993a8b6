"""The bot as a process of its own, with a folder for its database and its log."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.loopback.server import BOT_TOKEN

ROOT = Path(__file__).parents[2]
SKATBOT = "bot.cli:app"
PATIENCE_SECONDS = 90  # only a test that fails waits this long


async def until(condition, what, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        await asyncio.sleep(0.02)


class Bot:
    def __init__(self, port, folder, entry=SKATBOT, log="bot.log", **settings):
        self.database, self._log = folder / "skat.db", folder / log
        self._command = [sys.executable, "-m", "tests.loopback.launch", str(port), entry]
        settings = {"token": BOT_TOKEN, "database": self.database} | settings
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("SKATBOT_")}
        self.environment |= {f"SKATBOT_{name.upper()}": str(value) for name, value in settings.items()}
        self.environment["PYTHONPATH"] = str(ROOT)
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # each start would compile every module again
        self.process = None

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self._log.parent, env=self.environment, stdout=log, stderr=log
            )

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def log(self):
        return self._log.read_text("utf-8", "replace")

    @property
    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    @property
    def megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    @contextmanager
    def full_disk(self):
        """On Linux: no file of the bot's can be written."""
        process = psutil.Process(self.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    async def exit_status(self):
        await until(lambda: not self.running, "the bot to end")
        return self.process.returncode

    async def kill(self):
        if self.running:
            self.process.kill()
            await self.exit_status()

    async def terminate(self):
        self.process.terminate()
        return await self.exit_status()
