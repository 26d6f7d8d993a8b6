"""Every command and tap passes here: one way in, and one place where errors become words."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.chat.delivery import errors
from bot.chat.request import Request
from bot.screens.look import escaped
from bot.screens.texts import refusals as say
from bot.screens.texts.causes import worded
from bot.store.database import CommitFailed
from bot.views.refusals import Refusal
from rules import IllegalMove, Refused

if TYPE_CHECKING:
    from bot.chat.client import SkatBot

log = logging.getLogger(__name__)

P = ParamSpec("P")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
_TAPS: dict[str, Callable[..., Awaitable[None]]] = {}


def tap(kind: str) -> Callable[[Handler], Handler]:
    """Handle buttons, selects and forms whose id starts with `kind`. The id's other parts follow the request."""

    def register(handler: Handler) -> Handler:
        assert kind not in _TAPS, kind
        _TAPS[kind] = handler
        return handler

    return register


def guarded(
    handler: Callable[Concatenate[Request, P], Awaitable[None]],
) -> "Callable[Concatenate[discord.Interaction[SkatBot], P], Coroutine[Any, Any, None]]":
    """The error boundary. Whatever happens, the sender gets an answer."""

    @wraps(handler)
    async def run(interaction: "discord.Interaction[SkatBot]", /, *arguments: P.args, **options: P.kwargs) -> None:
        request = Request(interaction)
        if task := asyncio.current_task():
            request.bot.requests.include(task)
        try:
            await handler(request, *arguments, **options)
        except errors.FAILURES as error:
            log.warning("A request was not answered: %s", errors.summary(error))
            if not request.answered:
                with suppress(*errors.FAILURES):
                    await request.send((say.BROKEN((await request.look()).language),))
        except Exception as error:
            with suppress(*errors.FAILURES):
                await request.send((f"⚠️ {excuse(error, (await request.look()).language)}",))
        finally:
            request.close()

    return run


@guarded
async def route(request: Request) -> None:
    kind, *arguments = request.data["custom_id"].split(":")
    if kind not in _TAPS:
        raise Refused(Refusal.OLD_BUTTON)
    await _TAPS[kind](request, *arguments)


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
