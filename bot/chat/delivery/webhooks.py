"""Edits on an interaction's token, which return as soon as Discord has answered.

Left to itself, discord.py sleeps through limits and server errors and then sends the same, by now stale, hand again.
All that time a tap could not be answered with a redraw. So it makes the request, on a session that takes the response.
"""

import aiohttp
import discord
import orjson

from bot.chat.wire import Wire, errors
from bot.screens.layout import Screen, passing_view
from bot.store.tables import HandAddress


class _Done(Exception):
    def __init__(self, pause: float) -> None:
        self.pause = pause


async def _take(response: aiohttp.ClientResponse) -> None:
    body, headers = await response.read(), response.headers
    if response.ok:
        spent = headers.get("X-RateLimit-Remaining") == "0"
        raise _Done(float(headers.get("X-RateLimit-Reset-After", 1)) if spent else 0)
    if response.status == 429:
        told = orjson.loads(body) if response.content_type == "application/json" else {}
        raise errors.HeldBack(response, told, float(told.get("retry_after") or headers.get("Retry-After", 1)))
    if response.status >= 500:
        raise discord.DiscordServerError(response, None)


def token_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=errors.REQUEST_SECONDS),
        raise_for_status=_take,
    )


async def write(wire: Wire, address: HandAddress, screen: Screen | None) -> float:
    """Edit the hand, or with None delete it. Gives the seconds for which its token must then rest."""
    session = wire.token_session or discord.utils.MISSING
    webhook = discord.Webhook.partial(
        wire.client.application_id or 0, address.token, session=session, client=wire.client
    )
    try:
        if screen is None:
            await webhook.delete_message(address.message_id)
        else:
            with passing_view(screen) as view:
                await webhook.edit_message(address.message_id, view=view)
    except _Done as done:
        return done.pause
    return 0  # a simulated Discord needs no session
