"""Discord's error codes, and what may be tried again."""

from typing import Any

import aiohttp
import discord

CHANNEL_GONE = (10003, 10004)
MESSAGE_GONE = 10008
EMOJI_GONE = 10014
OLD_MESSAGE_LIMIT = 30046
ALREADY_ANSWERED = 40060
INVALID_PAYLOAD = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
AUTOMOD = (200000, 200001)

NETWORK = (OSError, aiohttp.ClientError, TimeoutError)
FAILURES = (discord.HTTPException, *NETWORK)
REQUEST_SECONDS = 10  # on an interaction's token


class HeldBack(discord.HTTPException):
    """A 429, with the time to wait."""

    def __init__(self, response: aiohttp.ClientResponse, body: dict[str, Any], seconds: float) -> None:
        super().__init__(response, body)
        self.seconds = seconds


def passing(error: Exception) -> bool:
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def code(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def refuses_an_emoji(error: Exception) -> bool:
    return code(error) == EMOJI_GONE or (code(error) == INVALID_PAYLOAD and "emoji" in str(error).lower())


def ends_the_token(error: Exception) -> bool:
    """Trying it again would count towards a ban."""
    return isinstance(error, discord.HTTPException) and error.status in (401, 403, 404)


def summary(error: Exception) -> str:
    """For the log. A network error's own text may hold a URL, and that a token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
