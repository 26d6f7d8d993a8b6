"""Every command and tap passes here: one way in, and one place where errors become words."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord

from bot.chat.double_taps import DoubleTaps
from bot.chat.request import Request
from bot.chat.wire import Wire, errors
from bot.chat.wire.errands import Errands
from bot.screens.look import escaped
from bot.screens.tap import Tap
from bot.screens.texts import Phrase, mishaps
from bot.screens.texts import refusals as say
from bot.screens.texts.causes import worded
from bot.store.database import CommitFailed, Database
from bot.views.refusals import Refusal
from rules import IllegalMove, Refused

log = logging.getLogger(__name__)

T = TypeVar("T", bound=Tap)
Handler = Callable[[Request, T], Awaitable[None]]


class Router:
    def __init__(self, wire: Wire, db: Database) -> None:
        self.requests = Errands()
        self.routes: dict[str, tuple[type[Tap], Handler[Any]]] = {}
        self._wire, self._db = wire, db
        self._double_taps = DoubleTaps(wire.clock)

    def on(self, tap: type[T], handler: Handler[T]) -> None:
        assert tap.kind and tap.kind not in self.routes, tap
        self.routes[tap.kind] = tap, handler

    async def route(self, interaction: discord.Interaction) -> None:
        await self.guarded(interaction, self._route)

    async def guarded(self, interaction: discord.Interaction, handler: Callable[[Request], Awaitable[None]]) -> None:
        """The error boundary. Whatever happens, the sender gets an answer."""
        request = Request(interaction, self._wire, self._db)
        if task := asyncio.current_task():
            self.requests.include(task)
        try:
            await handler(request)
            assert not request.thinking, "a handler has left its placeholder unfilled"
        except asyncio.CancelledError:
            if request.thinking:
                await _apologise(request, mishaps.RESTARTING)
            raise
        except errors.FAILURES as error:
            log.warning("A request was not answered: %s", errors.summary(error))
            await _apologise(request, say.BROKEN)
        except Exception as error:
            await _apologise(request, partial(_warning, error))
        finally:
            request.close()

    async def _route(self, request: Request) -> None:
        tapped: str = request.data["custom_id"]
        kind, *words = tapped.split(":")
        try:
            shape, handler = self.routes[kind]
            tap = shape.read(words)
        except (KeyError, ValueError):
            raise Refused(Refusal.OLD_BUTTON) from None
        message = request.interaction.message
        if not (message and message.flags.ephemeral and request.is_button and self._wire.clock.pace):
            await handler(request, tap)
        elif not tap.harmless and self._double_taps.is_second_half(message, tapped):
            await request.acknowledge()
        else:
            self._double_taps.begin(message, tapped)
            await handler(request, tap)
            self._double_taps.end(message.id)


async def _apologise(request: Request, words: Phrase | Callable[[str], str]) -> None:
    language = request.client_language
    with suppress(sqlite3.Error):
        language = await request.language()
    with suppress(*errors.FAILURES):
        await request.send((words(language),))


def _warning(error: Exception, language: str) -> str:
    return f"⚠️ {excuse(error, language)}"


def excuse(error: Exception, language: str) -> str:
    match error:
        case Refused():
            return worded(error, language, escaped)
        case IllegalMove():
            return say.FAULTS[error.fault](language)
        case CommitFailed():
            return say.NOT_SAVED(language)
    log.error("A request failed", exc_info=error)
    return say.BROKEN(language)
