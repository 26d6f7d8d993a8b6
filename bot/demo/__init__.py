"""The real bot against a simulated Discord, shown in a local browser."""

import asyncio
import sys
import threading
import time
import webbrowser
from concurrent.futures import Future
from contextlib import AsyncExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.chat.client import SkatBot
from bot.chat.wire.faces import all_faces, picture
from bot.chat.wire.pacing import NO_LIMITS
from bot.computer.pool import Thinker
from bot.config import Settings
from bot.demo.german import offer_german_commands
from bot.demo.page import LivePage
from bot.running import start_logging, stop_signal
from bot.screens.texts import GERMAN
from bot.store import players
from bot.store.database import open_database
from bot.store.days import Place
from bot.tables.clock import Clock
from bot.tables.room import Room
from bot.views.terms import TurnClock

NAMES = ("Anna", "Ben", "Cleo")
PATIENT = 3600  # seconds: nobody waits for a demo's player


class _Waits:
    """simcord must be told of each wait that it should not sit out."""

    def __init__(self) -> None:
        self.env: simcord.Env | None = None

    async def sleep(self, seconds: float) -> None:
        """On a thread, because simcord takes over the timers of the event loop."""
        over: Future[None] = Future()
        over.set_running_or_notify_cancel()
        timer = threading.Timer(seconds, over.set_result, [None])
        timer.daemon = True
        timer.start()
        try:
            await self.wait(over)
        finally:
            timer.cancel()

    async def wait(self, future: Future[Any]) -> Any:
        assert self.env
        return await self.env.external_wait(asyncio.wrap_future(future), reason="the table's own pace")


def show(settings: Settings, computers: int, language: str, port: int | None) -> None:
    start_logging("warning")
    with TemporaryDirectory() as folder:
        asyncio.run(_show(settings, Path(folder, "demo.db"), computers, language, port))


async def _show(settings: Settings, path: Path, computers: int, language: str, port: int | None) -> None:
    stop, waits = stop_signal(), _Waits()
    clock = Clock(sleep=waits.sleep, wait=waits.wait, pace=settings.pace)
    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(open_database(path))
        db.gather_seconds = 0  # simcord holds the loop's timers until a tap has settled, so its commit would never end
        thinker = stack.enter_context(closing(Thinker()))
        bot = SkatBot(Room(db, clock, thinker, TurnClock(PATIENT, PATIENT)), limits=NO_LIMITS, shard_count=1)

        @bot.event
        async def on_guild_channel_create(channel: discord.abc.GuildChannel) -> None:
            await bot.daily.announce(channel.guild.id, Place(channel.id, language))

        env = waits.env = simcord.Env(bot, settle_timeout=30, check_errors=False)
        await env.start()
        stack.push_async_callback(env.shutdown)
        guild = env.create_guild("Skatclub")
        channel = guild.create_text_channel("skat")
        organisers = guild.create_role(
            "Vorstand", permissions=discord.Permissions(manage_guild=True, manage_events=True)
        )
        people = [guild.add_member(env.create_user(name), roles=[organisers]) for name in NAMES]
        await db.commit(*(players.save_preferences(each.id, players.Preferences(language)) for each in people))
        await env.settle()
        faces = all_faces()
        assets = {
            f"{CDN_BASE}/emojis/{emoji}.png": (f"{name}.png", picture(*faces[name]))
            for name, emoji in bot.wire.faces.ids.items()
        }
        while not channel.last_message:  # the day's deals stand above the table
            await asyncio.to_thread(time.sleep, 0.05)
            await env.settle()
        await people[0].slash(channel, "skat start", computers=computers)
        env.inject_error("POST", "/channels/*/threads", status=403, times=None)  # the page shows one channel
        if language == GERMAN:
            offer_german_commands(env, bot.tree)
        page = LivePage(
            env,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="de" if language == GERMAN else "en-GB",
            timezone="Europe/Berlin",
            presentation_time=None,
            assets=assets,
            port=port or 0,
        )
        await stack.enter_async_context(page)
        print(f"Open {page.url}", flush=True)
        if language == GERMAN:
            print("The table speaks German. For English: skatbot demo --language en")
        daily, learn = ("tagesspiele", "lernen") if language == GERMAN else ("daily", "learn")
        print(f"Type /skat {daily} there for the day's deals, or /skat {learn} if Skat is new to you.")
        print("Stop with Ctrl+C.", flush=True)
        if sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        await stop.wait()
