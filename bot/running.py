"""Wiring the bot together, and running it until it is told to stop."""

import asyncio
import gc
import logging
import re
import signal
import sys
from contextlib import closing

import aiohttp
import discord

from bot.chat.client import SkatBot
from bot.chat.wire import errors, portal
from bot.chat.wire.tokens import token_session
from bot.computer.pool import Thinker
from bot.config import Settings
from bot.store.database import CommitFailed, open_database
from bot.store.files import DatabaseRefused
from bot.tables.clock import Clock
from bot.tables.room import Room
from bot.views.terms import TurnClock

log = logging.getLogger(__name__)

YOUNG_OBJECTS = 20_000  # between collections, so that most of a tap's objects are gone before one looks at them
SWITCH_SECONDS = 0.0005  # beside heavy work, a tap waits this long for the interpreter after each system call
LAST_ANSWERS_SECONDS = 3
TOKEN_REVOKED = 4004
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")
BAD_TOKEN = (
    "Discord refused the token. Copy a new one from the Developer Portal, under Bot > Reset Token. "
    "The client secret and the public key are not the token."
)


class CannotRun(Exception):
    """With a message for the operator."""


class WithoutTokens(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN_IN_URL.sub(r"\1***", super().format(record))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level.upper())  # the libraries' debug logs would hold tokens and cards
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT be supported" not in str(record.msg))


def stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def serve(settings: Settings) -> None:
    start_logging(settings.log_level)
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run
    try:
        run(_serve(settings))
    except (DatabaseRefused, CommitFailed) as error:
        raise CannotRun(str(error)) from None
    except discord.LoginFailure:
        raise CannotRun(BAD_TOKEN) from None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == TOKEN_REVOKED:
            raise CannotRun(BAD_TOKEN) from None
        raise CannotRun(f"Discord cannot be reached: {errors.summary(error)}") from None


async def _serve(settings: Settings) -> None:
    stop, token = stop_signal(), settings.token.get_secret_value().strip()
    if not token.isascii() or not token.isprintable():
        raise CannotRun(BAD_TOKEN)
    privacy_url = str(settings.privacy_url or "") or None
    async with open_database(settings.database) as db, token_session() as session:
        with closing(Thinker()) as thinker:
            room = Room(
                db, Clock(pace=settings.pace), thinker, TurnClock(settings.reminder_seconds, settings.turn_seconds)
            )
            async with SkatBot(room, privacy_url=privacy_url, token_session=session) as bot:
                running, stopping = asyncio.create_task(_connect(bot, token)), asyncio.create_task(stop.wait())
                done, waiting = await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
                for task in waiting:
                    task.cancel()
                if running in done:
                    running.result()
                await _answer_last_taps(bot)


async def _connect(bot: SkatBot, token: str) -> None:
    await bot.login(token)
    print(f"Invite the bot to a server: {portal.invite_link(bot)}", flush=True)
    for obstacle in portal.obstacles(bot.application) if bot.application else ():
        log.warning("In the Developer Portal: %s", obstacle)
    gc.freeze()  # the libraries' objects stay for good, so no collection need look at them again
    gc.set_threshold(YOUNG_OBJECTS)
    sys.setswitchinterval(SWITCH_SECONDS)
    await bot.connect()


async def _answer_last_taps(bot: SkatBot) -> None:
    await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
    await bot.router.requests.wait(LAST_ANSWERS_SECONDS)
