"""The frequent requests on an interaction's token, which return as soon as Discord has answered.

discord.py would sleep through limits and server errors, and then send the same, by now stale, hand again.
"""

from typing import Any

import aiohttp
import discord
import orjson
from discord.http import Route

from bot.chat.wire import errors
from bot.screens.layout import Screen, to_components

_FLAGS = discord.MessageFlags(components_v2=True).value
_NO_MENTIONS = discord.AllowedMentions.none().to_dict()


def token_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=errors.REQUEST_SECONDS),
    )


def _message(screen: Screen) -> dict[str, Any]:
    return {"components": to_components(screen), "flags": _FLAGS, "allowed_mentions": _NO_MENTIONS}


class Tokens:
    """A message is named by its id only if the token sent it as a follow-up. None is the token's original."""

    def __init__(self, client: discord.Client, session: aiohttp.ClientSession | None) -> None:
        self._client, self._session = client, session

    async def redraw(self, interaction: discord.Interaction, screen: Screen) -> None:
        """As the first answer to a tap."""
        route = Route("POST", f"/interactions/{interaction.id}/{interaction.token}/callback")
        await self._send(
            route, {"type": discord.InteractionResponseType.message_update.value, "data": _message(screen)}
        )

    async def edit(self, token: str, message_id: int | None, screen: Screen) -> float:
        """Gives the seconds for which the token must then rest."""
        return await self._send(self._route("PATCH", token, message_id), _message(screen))

    async def delete(self, token: str, message_id: int | None) -> None:
        await self._send(self._route("DELETE", token, message_id), None)

    def _route(self, method: str, token: str, message_id: int | None) -> Route:
        return Route(method, f"/webhooks/{self._client.application_id}/{token}/messages/{message_id or '@original'}")

    async def _send(self, route: Route, body: dict[str, Any] | None) -> float:
        if not self._session:  # a simulated Discord, which has taken the client's place
            await self._client.http.request(route, json=body)
            return 0
        headers = {"User-Agent": self._client.http.user_agent}
        if body:
            headers["Content-Type"] = "application/json"
        data = orjson.dumps(body) if body else None
        async with self._session.request(route.method, route.url, data=data, headers=headers) as response:
            answer, limit = await response.read(), response.headers
        if response.ok:
            spent = limit.get("X-RateLimit-Remaining") == "0"
            return float(limit.get("X-RateLimit-Reset-After", 1)) if spent else 0
        told = orjson.loads(answer) if response.content_type == "application/json" else {}
        if response.status == 429:
            raise errors.HeldBack(response, told, float(told.get("retry_after") or limit.get("Retry-After", 1)))
        raise discord.HTTPException(response, told)
