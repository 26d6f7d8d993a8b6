"""Discord's refusals, and its rate limits as fixed windows with their headers."""

import time
from typing import NamedTuple


class Refusal(Exception):
    def __init__(self, status, code, message, headers=None, **more):
        self.status, self.headers = status, headers or {}
        self.body = {"code": code, "message": message, **more}


def too_many(seconds, scope, code=0):
    headers = {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope}
    more = {"retry_after": round(seconds + 0.001, 3), "global": scope == "global"}
    return Refusal(429, code, "You are being rate limited.", headers, **more)


class Limit(NamedTuple):
    name: str
    requests: int
    seconds: float
    scope: str = "user"
    code: int = 0


EVERYWHERE = Limit("everywhere", 50, 1, "global")
CHANNEL = Limit("channel", 5, 5)
OLD_MESSAGES = Limit("old", 3, 6, "shared", 30046)  # edits in one channel
TOKEN = Limit("token", 5, 2)


class Bucket:
    __slots__ = ("left", "limit", "resets_at")

    def __init__(self, limit):
        self.limit, self.left, self.resets_at = limit, 0, 0

    def take(self):
        """The headers for this request, or a 429."""
        now, limit = time.monotonic(), self.limit
        if now >= self.resets_at:
            self.left, self.resets_at = limit.requests, now + limit.seconds
        wait = self.resets_at - now
        if not self.left:
            raise too_many(wait, limit.scope, limit.code)
        self.left -= 1
        return {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(self.left),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait + 0.001:.3f}",
        }
