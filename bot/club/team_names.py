"""A team is its name, however it is spelt: "Herz Dame" and "HERZDAME" are one."""

import re
from collections.abc import Iterable
from functools import cache

from bot.club import names


def key(team: str) -> str:
    return re.sub(r"[\s.-]", "", names.key(team))


class Spellings:
    """Each team is written as it first was."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._first: dict[str, str] = {}
        self.of = cache(self._of)
        for team in known:
            self.of(team)

    def _of(self, written: str) -> str:
        return written and self._first.setdefault(key(written), names.tidy(written))
